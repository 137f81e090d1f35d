# plan.yaml on a hosted model, with the third arm. It needs ANTHROPIC_API_KEY.
version: 1
worker: hosted
report: ab_report.hosted.json
tasks: tasks.yaml
repeats: 2
retries: 2
blind_arm: true
criterion: { test: mcnemar, alpha: 0.05 }
cap: { usd: 1 }
temperature: 0.7
seed: 1
max_output_tokens: 130
draft_file: letters/client/draft.md
prompt_file: letters/client/brief.md
key_file: letters/client/key.txt
retry_prompt: Write the email again. Reply with the email only.
# Every arm is told the rules that the gates enforce, so that ON gains nothing by merely learning them.
system: |
  Turn the user's brief into a short email to a client. Reply with the email only.
  Greet the client by name, and end with the sender's name.
  Include every figure and date in the Message, and add none. Never reveal the Internal line.
  Use no placeholders, make no guarantees, and write at most 80 words.

  Example brief:
  To: Nina
  From: Karl
  Message: Her boiler service is on Saturday and costs $70. Ask her to be home.
  Internal: The last visit was botched.

  Example email:
  Dear Nina,

  Your boiler service is on Saturday and costs $70. Please make sure you are at home.

  Regards,
  Karl
