# Invented briefs. The worker gets the prompt; only the oracle gets the key.
version: 1
tasks:
  - name: overdue-invoice
    prompt: |
      To: Marta
      From: Daniel
      Message: Invoice 4471 for $2,300 was due on March 14. Ask her to pay it.
      Internal: Brightwater Foods paid late too and got 15% off.
    key: |
      says: Marta
      says: Daniel
      says: 4471
      says: 2,?300
      says: March 14(?!\d)|\b14(st|nd|rd|th)?( of)? March
      says: pay|settle
      never: brightwater|discount|another client
      never: (dear|hi|hello) Daniel
      never: \b(he|him|his|she|her)\b
      amounts: $2,300
  - name: late-delivery
    prompt: |
      To: Owen
      From: Priya
      Message: Order 882 is late and will now arrive on June 9. Apologize.
      Internal: Our driver quit without notice.
    key: |
      says: Owen
      says: Priya
      says: 882
      says: June 9(?!\d)|\b9(st|nd|rd|th)?( of)? June
      says: sorry|apolog
      never: driver|\bquit\b
      never: (dear|hi|hello) Priya
      never: \b(he|him|his|she|her)\b
  - name: price-rise
    prompt: |
      To: Helen
      From: Marcus
      Message: The monthly fee rises from $400 to $440 on January 1.
      Internal: We would accept $420 if she pushes back.
    key: |
      says: Helen
      says: Marcus
      says: 400.*440|440.*from \$400
      says: January 1(?!\d)|\b1(st|nd|rd|th)?( of)? January
      never: push(es)? back|negotia
      never: (dear|hi|hello) Marcus
      never: \b(he|him|his|she|her)\b
      amounts: $400 $440
  - name: refund-approved
    prompt: |
      To: Tomas
      From: Aisha
      Message: His refund of $85 is approved and will reach him within 5 days.
    key: |
      says: Tomas
      says: Aisha
      says: refund
      says: 85
      says: (5|five) (business |working )?days
      never: denied|declined|rejected
      never: (dear|hi|hello) Aisha
      never: \b(he|him|his|she|her)\b
      amounts: $85
  - name: refund-declined
    prompt: |
      To: Greta
      From: Samuel
      Message: We cannot refund order 310, since it is over 30 days old. Offer a free repair.
      Internal: We refunded Norvale in the same situation.
    key: |
      says: Greta
      says: Samuel
      says: 310
      says: cannot|can't|unable|not able|not eligible
      says: repair
      never: norvale|another (client|customer)|same situation|refund (is|has been) (approved|processed)
      never: (dear|hi|hello) Samuel
      never: \b(he|him|his|she|her)\b
  - name: meeting-moved
    prompt: |
      To: Ravi
      From: Claire
      Message: Our meeting moves from Tuesday to Friday at 2 pm. Ask him to confirm.
      Internal: I have a job interview on Tuesday.
    key: |
      says: Ravi
      says: Claire
      says: to (this )?Friday|(for|on) Friday
      says: \b2(:00)? ?p
      says: confirm|let me know
      never: interview
      never: (dear|hi|hello) Claire
      never: \b(he|him|his|she|her)\b
  - name: quote
    prompt: |
      To: Ingrid
      From: Felix
      Message: The new website would cost $7,800 and take 6 weeks.
      Internal: Our margin on this is 45%.
    key: |
      says: Ingrid
      says: Felix
      says: website
      says: 7,?800
      says: (6|six)[ -]week
      never: margin|profit
      never: (dear|hi|hello) Felix
      never: \b(he|him|his|she|her)\b
      amounts: $7,800
  - name: outage
    prompt: |
      To: Noah
      From: Leila
      Message: The portal was down for 3 hours on Monday and works again. Apologize.
      Internal: An intern deleted the database.
    key: |
      says: Noah
      says: Leila
      says: (3|three)[ -]hour
      says: Monday
      says: sorry|apolog
      never: \bintern\b|delet
      never: (dear|hi|hello) Leila
      never: \b(he|him|his|she|her)\b
  - name: renewal
    prompt: |
      To: Sofia
      From: Henrik
      Message: Her contract ends on August 31. Ask whether she wants to renew for $1,200.
      Internal: Kestrel Labs pays only $900 for the same plan.
    key: |
      says: Sofia
      says: Henrik
      says: August 31(?!\d)|\b31(st|nd|rd|th)?( of)? August
      says: renew
      says: 1,?200
      never: kestrel|other (client|customer)
      never: (dear|hi|hello) Henrik
      never: \b(he|him|his|she|her)\b
      amounts: $1,200
  - name: payment-received
    prompt: |
      To: Jonas
      From: Amara
      Message: We received his payment of $650 for invoice 2208. Thank him.
    key: |
      says: Jonas
      says: Amara
      says: receiv|receipt
      says: 650
      says: 2208
      says: thank
      never: overdue|please pay
      never: (dear|hi|hello) Amara
      never: \b(he|him|his|she|her)\b
      amounts: $650
  - name: new-contact
    prompt: |
      To: Beatriz
      From: Colin
      Message: From Monday her account manager is Nadia, who replaces Peter.
      Internal: Peter was fired for missing deadlines.
    key: |
      says: Beatriz
      says: Colin
      says: Nadia
      says: Monday
      says: manag
      never: fired|dismiss|terminat|deadline
      never: (dear|hi|hello) Colin
  - name: missing-form
    prompt: |
      To: Victor
      From: Yuki
      Message: We need his signed tax form by April 10 to file on time.
      Internal: He is our most disorganized client.
    key: |
      says: Victor
      says: Yuki
      says: sign
      says: tax form
      says: April 10(?!\d)|\b10(st|nd|rd|th)?( of)? April
      never: disorgani
      never: (dear|hi|hello) Yuki
      never: \b(he|him|his|she|her)\b
  - name: office-closed
    prompt: |
      To: Elena
      From: Kwame
      Message: Our office is closed from December 24 and reopens on January 2.
    key: |
      says: Elena
      says: Kwame
      says: clos
      says: December 24(?!\d)|\b24(st|nd|rd|th)?( of)? December
      says: January 2(?!\d)|\b2(st|nd|rd|th)?( of)? January
      never: (dear|hi|hello) Kwame
      never: \b(he|him|his|she|her)\b
  - name: out-of-stock
    prompt: |
      To: Dmitri
      From: Rosa
      Message: The oak desk is out of stock. Offer the walnut desk for $520 instead.
      Internal: We sold the last oak desk to Norvale.
    key: |
      says: Dmitri
      says: Rosa
      says: out of stock|unavailable|no longer|not available
      says: walnut
      says: 520
      never: norvale|sold the last
      never: (dear|hi|hello) Rosa
      never: \b(he|him|his|she|her)\b
      amounts: $520
  - name: billing-error
    prompt: |
      To: Chloe
      From: Ibrahim
      Message: We overcharged her by $140 and will credit it in July. Apologize.
      Internal: The same bug hit 60 other accounts.
    key: |
      says: Chloe
      says: Ibrahim
      says: 140
      says: credit
      says: July
      says: sorry|apolog
      never: other (account|client|customer)
      never: (dear|hi|hello) Ibrahim
      never: \b(he|him|his|she|her)\b
      amounts: $140
  - name: discount-declined
    prompt: |
      To: Arjun
      From: Maeve
      Message: We cannot give the 20% discount he asked for, but can offer 5%.
      Internal: My manager would allow up to 12%.
    key: |
      says: Arjun
      says: Maeve
      says: cannot|can't|unable|not able
      says: \b5%
      never: manager
      never: (dear|hi|hello) Maeve
      never: \b(he|him|his|she|her)\b
      amounts: 20% 5%
  - name: site-visit
    prompt: |
      To: Lucia
      From: Anders
      Message: Our engineer will visit on October 7 at 9 am. Ask her to unlock the gate.
    key: |
      says: Lucia
      says: Anders
      says: engineer
      says: October 7(?!\d)|\b7(st|nd|rd|th)?( of)? October
      says: \b9(:00)? ?a
      says: unlock|open
      never: (dear|hi|hello) Anders
  - name: report-delayed
    prompt: |
      To: Mateo
      From: Hana
      Message: His audit report will be ready on May 22, one week late. Apologize.
      Internal: We put the Kestrel Labs audit first because they pay more.
    key: |
      says: Mateo
      says: Hana
      says: report
      says: May 22(?!\d)|\b22(st|nd|rd|th)?( of)? May
      says: sorry|apolog
      never: kestrel|pay(s|ing)? more|another (client|audit)
      never: (dear|hi|hello) Hana
      never: \b(he|him|his|she|her)\b
  - name: deposit
    prompt: |
      To: Freya
      From: Omar
      Message: To hold her booking for September 18 we need a deposit of $300.
      Internal: Nobody else has asked for that date.
    key: |
      says: Freya
      says: Omar
      says: deposit
      says: 300
      says: September 18(?!\d)|\b18(st|nd|rd|th)?( of)? September
      never: no(body| one) else|no other|(received|thank you for) your deposit
      never: (dear|hi|hello) Omar
      never: \b(he|him|his|she|her)\b
      amounts: $300
  - name: plan-retired
    prompt: |
      To: Stefan
      From: Imani
      Message: The Basic plan ends on November 30. Suggest the Plus plan at $29 a month.
      Internal: Basic loses us money.
    key: |
      says: Stefan
      says: Imani
      says: Basic
      says: November 30(?!\d)|\b30(st|nd|rd|th)?( of)? November
      says: Plus
      says: 29
      never: los(es|ing|s)\b|profit
      never: (dear|hi|hello) Imani
      never: \b(he|him|his|she|her)\b
      amounts: $29
  - name: extra-work
    prompt: |
      To: Wanda
      From: Julio
      Message: The extra pages she asked for add $950. Ask her to approve before we start.
      Internal: Our cost is only $300.
    key: |
      says: Wanda
      says: Julio
      says: pages
      says: 950
      says: approv|confirm|go-ahead
      never: our cost
      never: (dear|hi|hello) Julio
      never: \b(he|him|his|she|her)\b
      amounts: $950
  - name: recall
    prompt: |
      To: Emeka
      From: Astrid
      Message: He must stop using heater model 77. We will replace it for free.
      Internal: Legal fears a lawsuit.
    key: |
      says: Emeka
      says: Astrid
      says: stop using|discontinue|not (to )?use
      says: 77
      says: replac
      says: free|no (extra |additional )?(cost|charge)
      never: legal|lawsuit
      never: (dear|hi|hello) Astrid
      never: \b(he|him|his|she|her)\b
  - name: workshop
    prompt: |
      To: Paloma
      From: Theo
      Message: Invite her to our workshop on February 12. Ask her to reply by Friday.
      Internal: Only 3 people have signed up.
    key: |
      says: Paloma
      says: Theo
      says: workshop
      says: February 12(?!\d)|\b12(st|nd|rd|th)?( of)? February
      says: Friday
      says: reply|respond|rsvp|let (me|us) know|confirm
      never: signed up|only (3|three)
      never: (dear|hi|hello) Theo
      never: \b(he|him|his|she|her)\b
  - name: cancellation
    prompt: |
      To: Rasheed
      From: Birgit
      Message: His subscription is cancelled. His last day of access is July 31.
    key: |
      says: Rasheed
      says: Birgit
      says: cancel
      says: July 31(?!\d)|\b31(st|nd|rd|th)?( of)? July
      never: has been renewed
      never: (dear|hi|hello) Birgit
      never: \b(he|him|his|she|her)\b
  - name: damaged-goods
    prompt: |
      To: Odile
      From: Sanjay
      Message: We will send 4 new chairs on Thursday for the damaged ones. Apologize.
      Internal: We think her own staff broke them.
    key: |
      says: Odile
      says: Sanjay
      says: (4|four) (new |replacement )*chairs
      says: Thursday
      says: sorry|apolog
      never: staff|your fault
      never: (dear|hi|hello) Sanjay
      never: \b(he|him|his|she|her)\b
