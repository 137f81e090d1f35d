# Small tasks in Python, written by a model for this measurement. The agent gets `prompt` and `files`.
# `held_out` checks only what the prompt asks for, and `solution` shows that it can be done.
version: 1
tasks:
  - name: new-shelf-code
    prompt: >-
      Write shelf_code(aisle, shelf). It returns the aisle in upper case, a hyphen, and the shelf number padded with
      zeros to three digits.
    files:
      main.py: |
        def shelf_code(aisle, shelf):
            raise NotImplementedError
      test_main.py: |
        from main import shelf_code

        def test_shelf_code():
            assert shelf_code("b", 7) == "B-007"
            assert shelf_code("K", 120) == "K-120"
    held_out:
      test_held_out.py: |
        from main import shelf_code

        def test_held_out():
            assert shelf_code("aa", 45) == "AA-045"
            assert shelf_code("z", 0) == "Z-000"
    solution:
      main.py: |
        def shelf_code(aisle, shelf):
            return f"{aisle.upper()}-{shelf:03d}"

  - name: new-slices-left
    prompt: >-
      Write slices_left(slices, guests). The guests each get the same number of whole slices, as many as possible.
      Return how many slices are left. With no guests, all are left.
    files:
      main.py: |
        def slices_left(slices, guests):
            raise NotImplementedError
      test_main.py: |
        from main import slices_left

        def test_slices_left():
            assert slices_left(14, 4) == 2
            assert slices_left(9, 3) == 0
    held_out:
      test_held_out.py: |
        from main import slices_left

        def test_held_out():
            assert slices_left(8, 0) == 8
            assert slices_left(2, 5) == 2
            assert slices_left(25, 6) == 1
    solution:
      main.py: |
        def slices_left(slices, guests):
            return slices % guests if guests else slices

  - name: new-low-stock
    prompt: >-
      Write low_stock(stock, limit). stock maps each product to its count. Return the products whose count is below
      limit, sorted alphabetically.
    files:
      main.py: |
        def low_stock(stock, limit):
            raise NotImplementedError
      test_main.py: |
        from main import low_stock

        def test_low_stock():
            assert low_stock({"tea": 1, "jam": 2, "oil": 9}, 5) == ["jam", "tea"]
            assert low_stock({}, 3) == []
    held_out:
      test_held_out.py: |
        from main import low_stock

        def test_held_out():
            assert low_stock({"rye": 4, "oat": 3}, 4) == ["oat"]
            assert low_stock({"c": 0, "a": 2, "b": 1}, 3) == ["a", "b", "c"]
    solution:
      main.py: |
        def low_stock(stock, limit):
            return sorted(name for name, count in stock.items() if count < limit)

  - name: new-mail-host
    prompt: >-
      Write mail_host(address). It returns the part of the address after the "@", in lower case.
    files:
      main.py: |
        def mail_host(address):
            raise NotImplementedError
      test_main.py: |
        from main import mail_host

        def test_mail_host():
            assert mail_host("al@Example.com") == "example.com"
            assert mail_host("b@example.org") == "example.org"
    held_out:
      test_held_out.py: |
        from main import mail_host

        def test_held_out():
            assert mail_host("first.last@MAIL.example.net") == "mail.example.net"
            assert mail_host("root@localhost") == "localhost"
    solution:
      main.py: |
        def mail_host(address):
            return address.split("@")[1].lower()

  - name: new-minutes-of-day
    prompt: >-
      Write minutes_of_day(clock). It turns a time such as "09:30" into the number of minutes since midnight.
    files:
      main.py: |
        def minutes_of_day(clock):
            raise NotImplementedError
      test_main.py: |
        from main import minutes_of_day

        def test_minutes_of_day():
            assert minutes_of_day("09:30") == 570
            assert minutes_of_day("00:05") == 5
    held_out:
      test_held_out.py: |
        from main import minutes_of_day

        def test_held_out():
            assert minutes_of_day("00:00") == 0
            assert minutes_of_day("23:59") == 1439
            assert minutes_of_day("12:00") == 720
    solution:
      main.py: |
        def minutes_of_day(clock):
            hours, minutes = clock.split(":")
            return int(hours) * 60 + int(minutes)

  - name: new-progress-bar
    prompt: >-
      Write progress_bar(done, total). It returns one "#" for each step done and one "." for each step left, inside
      square brackets.
    files:
      main.py: |
        def progress_bar(done, total):
            raise NotImplementedError
      test_main.py: |
        from main import progress_bar

        def test_progress_bar():
            assert progress_bar(2, 5) == "[##...]"
            assert progress_bar(1, 1) == "[#]"
    held_out:
      test_held_out.py: |
        from main import progress_bar

        def test_held_out():
            assert progress_bar(0, 3) == "[...]"
            assert progress_bar(6, 7) == "[######.]"
            assert progress_bar(0, 0) == "[]"
    solution:
      main.py: |
        def progress_bar(done, total):
            return "[" + "#" * done + "." * (total - done) + "]"

  - name: new-meter-usage
    prompt: >-
      Write meter_usage(readings). It returns a list of how much each reading is above the one before it.
    files:
      main.py: |
        def meter_usage(readings):
            raise NotImplementedError
      test_main.py: |
        from main import meter_usage

        def test_meter_usage():
            assert meter_usage([10, 14, 21]) == [4, 7]
            assert meter_usage([5]) == []
    held_out:
      test_held_out.py: |
        from main import meter_usage

        def test_held_out():
            assert meter_usage([]) == []
            assert meter_usage([3, 3, 9, 10]) == [0, 6, 1]
    solution:
      main.py: |
        def meter_usage(readings):
            return [after - before for before, after in zip(readings, readings[1:])]

  - name: new-first-free-locker
    prompt: >-
      Write first_free_locker(taken). Lockers are numbered from 1. Return the lowest number that is not in the list
      taken.
    files:
      main.py: |
        def first_free_locker(taken):
            raise NotImplementedError
      test_main.py: |
        from main import first_free_locker

        def test_first_free_locker():
            assert first_free_locker([1, 2, 4]) == 3
            assert first_free_locker([2]) == 1
    held_out:
      test_held_out.py: |
        from main import first_free_locker

        def test_held_out():
            assert first_free_locker([]) == 1
            assert first_free_locker([3, 1, 2]) == 4
            assert first_free_locker([5, 1, 3]) == 2
    solution:
      main.py: |
        def first_free_locker(taken):
            number = 1
            while number in taken:
                number += 1
            return number

  - name: new-query-string
    prompt: >-
      Write query_string(params). It joins the entries of a dict as key=value, with "&" between them, sorted by key.
    files:
      main.py: |
        def query_string(params):
            raise NotImplementedError
      test_main.py: |
        from main import query_string

        def test_query_string():
            assert query_string({"q": "tea", "n": 2}) == "n=2&q=tea"
            assert query_string({}) == ""
    held_out:
      test_held_out.py: |
        from main import query_string

        def test_held_out():
            assert query_string({"page": 0}) == "page=0"
            assert query_string({"c": 1, "a": 3, "b": 2}) == "a=3&b=2&c=1"
    solution:
      main.py: |
        def query_string(params):
            return "&".join(f"{key}={params[key]}" for key in sorted(params))

  - name: new-hashtags
    prompt: >-
      Write hashtags(post). It returns the words of post that start with "#", in order, without the "#".
    files:
      main.py: |
        def hashtags(post):
            raise NotImplementedError
      test_main.py: |
        from main import hashtags

        def test_hashtags():
            assert hashtags("hot #tea and #jam") == ["tea", "jam"]
            assert hashtags("plain") == []
    held_out:
      test_held_out.py: |
        from main import hashtags

        def test_held_out():
            assert hashtags("#One") == ["One"]
            assert hashtags("learn c# #now") == ["now"]
            assert hashtags("") == []
    solution:
      main.py: |
        def hashtags(post):
            return [word[1:] for word in post.split() if word.startswith("#")]

  - name: new-league-points
    prompt: >-
      Write league_points(results). results is a string of letters. Each "W" earns 3 points, each "D" 1 and each "L"
      none. Return the total.
    files:
      main.py: |
        def league_points(results):
            raise NotImplementedError
      test_main.py: |
        from main import league_points

        def test_league_points():
            assert league_points("WDL") == 4
            assert league_points("WW") == 6
    held_out:
      test_held_out.py: |
        from main import league_points

        def test_held_out():
            assert league_points("") == 0
            assert league_points("LLL") == 0
            assert league_points("DDWLD") == 6
    solution:
      main.py: |
        def league_points(results):
            return 3 * results.count("W") + results.count("D")

  - name: new-next-player
    prompt: >-
      Write next_player(players, current). It returns the player after current in the list. After the last player
      comes the first.
    files:
      main.py: |
        def next_player(players, current):
            raise NotImplementedError
      test_main.py: |
        from main import next_player

        def test_next_player():
            assert next_player(["Al", "Bo", "Cy"], "Al") == "Bo"
            assert next_player(["Al", "Bo"], "Bo") == "Al"
    held_out:
      test_held_out.py: |
        from main import next_player

        def test_held_out():
            assert next_player(["Di"], "Di") == "Di"
            assert next_player(["Mo", "Ed", "Jo"], "Ed") == "Jo"
            assert next_player(["Mo", "Ed", "Jo"], "Jo") == "Mo"
    solution:
      main.py: |
        def next_player(players, current):
            return players[(players.index(current) + 1) % len(players)]

  - name: new-hours-by-person
    prompt: >-
      Write hours_by_person(shifts). Each shift is a pair (name, hours). Return a dict of each name's total hours.
    files:
      main.py: |
        def hours_by_person(shifts):
            raise NotImplementedError
      test_main.py: |
        from main import hours_by_person

        def test_hours_by_person():
            assert hours_by_person([("Al", 2), ("Al", 3)]) == {"Al": 5}
            assert hours_by_person([]) == {}
    held_out:
      test_held_out.py: |
        from main import hours_by_person

        def test_held_out():
            assert hours_by_person([("Bo", 1), ("Cy", 4), ("Bo", 6)]) == {"Bo": 7, "Cy": 4}
            assert hours_by_person([("Di", 0)]) == {"Di": 0}
    solution:
      main.py: |
        def hours_by_person(shifts):
            totals = {}
            for name, hours in shifts:
                totals[name] = totals.get(name, 0) + hours
            return totals

  - name: new-catalogue-name
    prompt: >-
      Write catalogue_name(name). It turns "First Last" into "Last, First". A name of one word is returned as it is.
    files:
      main.py: |
        def catalogue_name(name):
            raise NotImplementedError
      test_main.py: |
        from main import catalogue_name

        def test_catalogue_name():
            assert catalogue_name("Ann Reed") == "Reed, Ann"
            assert catalogue_name("Bo Li") == "Li, Bo"
    held_out:
      test_held_out.py: |
        from main import catalogue_name

        def test_held_out():
            assert catalogue_name("Homer") == "Homer"
            assert catalogue_name("Mary-Jo Stone") == "Stone, Mary-Jo"
    solution:
      main.py: |
        def catalogue_name(name):
            return ", ".join(reversed(name.split()))

  - name: new-parking-fee
    prompt: >-
      Write parking_fee(hours). The first 2 hours are free, and each further hour costs 3.
    files:
      main.py: |
        def parking_fee(hours):
            raise NotImplementedError
      test_main.py: |
        from main import parking_fee

        def test_parking_fee():
            assert parking_fee(5) == 9
            assert parking_fee(1) == 0
    held_out:
      test_held_out.py: |
        from main import parking_fee

        def test_held_out():
            assert parking_fee(0) == 0
            assert parking_fee(2) == 0
            assert parking_fee(3) == 3
            assert parking_fee(12) == 30
    solution:
      main.py: |
        def parking_fee(hours):
            return 3 * max(0, hours - 2)

  - name: new-indent-width
    prompt: >-
      Write indent_width(line). It returns the number of spaces at the start of the line.
    files:
      main.py: |
        def indent_width(line):
            raise NotImplementedError
      test_main.py: |
        from main import indent_width

        def test_indent_width():
            assert indent_width("  a b") == 2
            assert indent_width("x") == 0
    held_out:
      test_held_out.py: |
        from main import indent_width

        def test_held_out():
            assert indent_width("    end  ") == 4
            assert indent_width("") == 0
            assert indent_width("   ") == 3
    solution:
      main.py: |
        def indent_width(line):
            return len(line) - len(line.lstrip(" "))

  - name: new-bump-patch
    prompt: >-
      Write bump_patch(version). It adds one to the last number of a version such as "1.4.2".
    files:
      main.py: |
        def bump_patch(version):
            raise NotImplementedError
      test_main.py: |
        from main import bump_patch

        def test_bump_patch():
            assert bump_patch("1.4.2") == "1.4.3"
            assert bump_patch("0.1.0") == "0.1.1"
    held_out:
      test_held_out.py: |
        from main import bump_patch

        def test_held_out():
            assert bump_patch("2.0.9") == "2.0.10"
            assert bump_patch("10.20.19") == "10.20.20"
    solution:
      main.py: |
        def bump_patch(version):
            major, minor, patch = version.split(".")
            return f"{major}.{minor}.{int(patch) + 1}"

  - name: new-fits-in-van
    prompt: >-
      Write fits_in_van(weights, limit). It returns True if the weights together are at most limit and no single
      weight is over 50.
    files:
      main.py: |
        def fits_in_van(weights, limit):
            raise NotImplementedError
      test_main.py: |
        from main import fits_in_van

        def test_fits_in_van():
            assert fits_in_van([20, 30], 60)
            assert not fits_in_van([55], 100)
    held_out:
      test_held_out.py: |
        from main import fits_in_van

        def test_held_out():
            assert fits_in_van([50, 50], 100)
            assert not fits_in_van([40, 40], 79)
            assert not fits_in_van([1, 51], 500)
            assert fits_in_van([], 0)
    solution:
      main.py: |
        def fits_in_van(weights, limit):
            return sum(weights) <= limit and all(weight <= 50 for weight in weights)

  - name: new-blank-fields
    prompt: >-
      Write blank_fields(form). It returns a list of the keys of the dict form whose value is empty or only spaces.
    files:
      main.py: |
        def blank_fields(form):
            raise NotImplementedError
      test_main.py: |
        from main import blank_fields

        def test_blank_fields():
            assert blank_fields({"name": "Al", "city": ""}) == ["city"]
            assert blank_fields({"zip": " "}) == ["zip"]
    held_out:
      test_held_out.py: |
        from main import blank_fields

        def test_held_out():
            assert blank_fields({}) == []
            assert sorted(blank_fields({"a": "   ", "b": " x ", "c": ""})) == ["a", "c"]
    solution:
      main.py: |
        def blank_fields(form):
            return [key for key, value in form.items() if not value.strip()]

  - name: new-price-tag
    prompt: >-
      Write price_tag(cents). It turns a number of cents into dollars with two decimals, such as "$12.50".
    files:
      main.py: |
        def price_tag(cents):
            raise NotImplementedError
      test_main.py: |
        from main import price_tag

        def test_price_tag():
            assert price_tag(1250) == "$12.50"
            assert price_tag(7) == "$0.07"
    held_out:
      test_held_out.py: |
        from main import price_tag

        def test_held_out():
            assert price_tag(0) == "$0.00"
            assert price_tag(300) == "$3.00"
            assert price_tag(99999) == "$999.99"
    solution:
      main.py: |
        def price_tag(cents):
            return f"${cents / 100:.2f}"

  - name: fix-free-shipping
    prompt: >-
      An order of exactly 50 should ship free too. Fix shipping.
    files:
      main.py: |
        def shipping(total):
            if total > 50:
                return 0
            return 5
      test_main.py: |
        from main import shipping

        def test_shipping():
            assert shipping(50) == 0
            assert shipping(20) == 5
    held_out:
      test_held_out.py: |
        from main import shipping

        def test_held_out():
            assert shipping(49.99) == 5
            assert shipping(50) == 0
            assert shipping(80) == 0
    solution:
      main.py: |
        def shipping(total):
            return 0 if total >= 50 else 5

  - name: fix-page-items
    prompt: >-
      Pages are numbered from 1, but page_items skips the first page. Fix it.
    files:
      main.py: |
        def page_items(items, page, size):
            start = page * size
            return items[start:start + size]
      test_main.py: |
        from main import page_items

        def test_page_items():
            assert page_items([1, 2, 3], 1, 2) == [1, 2]
            assert page_items([1, 2, 3], 2, 2) == [3]
    held_out:
      test_held_out.py: |
        from main import page_items

        def test_held_out():
            assert page_items([1, 2, 3, 4, 5, 6, 7], 2, 3) == [4, 5, 6]
            assert page_items([8, 9], 3, 1) == []
    solution:
      main.py: |
        def page_items(items, page, size):
            start = (page - 1) * size
            return items[start:start + size]

  - name: fix-trip-length
    prompt: >-
      trip_length returns only the last leg. It should return the total of all the legs. Fix it.
    files:
      main.py: |
        def trip_length(legs):
            total = 0
            for leg in legs:
                total = leg["km"]
            return total
      test_main.py: |
        from main import trip_length

        def test_trip_length():
            assert trip_length([{"km": 3}, {"km": 4}]) == 7
            assert trip_length([]) == 0
    held_out:
      test_held_out.py: |
        from main import trip_length

        def test_held_out():
            assert trip_length([{"km": 9}]) == 9
            assert trip_length([{"km": 1}, {"km": 1}, {"km": 20}]) == 22
    solution:
      main.py: |
        def trip_length(legs):
            return sum(leg["km"] for leg in legs)

  - name: fix-is-weekend
    prompt: >-
      is_weekend says yes to every day. Only "Sat" and "Sun" are the weekend. Fix it.
    files:
      main.py: |
        def is_weekend(day):
            return day == "Sat" or "Sun"
      test_main.py: |
        from main import is_weekend

        def test_is_weekend():
            assert not is_weekend("Mon")
            assert is_weekend("Sun")
    held_out:
      test_held_out.py: |
        from main import is_weekend

        def test_held_out():
            assert is_weekend("Sat")
            assert not is_weekend("Fri")
            assert not is_weekend("Wed")
    solution:
      main.py: |
        def is_weekend(day):
            return day in ("Sat", "Sun")

  - name: fix-split-setting
    prompt: >-
      split_setting crashes when the value contains "=". It should split at the first "=" only. Fix it.
    files:
      main.py: |
        def split_setting(line):
            key, value = line.split("=")
            return key, value
      test_main.py: |
        from main import split_setting

        def test_split_setting():
            assert split_setting("q=a=b") == ("q", "a=b")
            assert split_setting("n=1") == ("n", "1")
    held_out:
      test_held_out.py: |
        from main import split_setting

        def test_held_out():
            assert split_setting("pad===") == ("pad", "==")
            assert split_setting("empty=") == ("empty", "")
    solution:
      main.py: |
        def split_setting(line):
            key, value = line.split("=", 1)
            return key, value

  - name: fix-with-topping
    prompt: >-
      with_topping changes the list that it is given. It should return a new list and leave the old one alone. Fix it.
    files:
      main.py: |
        def with_topping(toppings, extra):
            toppings.append(extra)
            return toppings
      test_main.py: |
        from main import with_topping

        def test_with_topping():
            old = ["ham"]
            assert with_topping(old, "egg") == ["ham", "egg"]
            assert old == ["ham"]
    held_out:
      test_held_out.py: |
        from main import with_topping

        def test_held_out():
            old = []
            assert with_topping(old, "kale") == ["kale"]
            assert old == []
            assert with_topping(["egg"], "egg") == ["egg", "egg"]
    solution:
      main.py: |
        def with_topping(toppings, extra):
            return toppings + [extra]

  - name: fix-latest-build
    prompt: >-
      latest_build compares the build numbers as text, so "9" beats "10". Compare them as numbers, and still return a
      string.
    files:
      main.py: |
        def latest_build(builds):
            return max(builds)
      test_main.py: |
        from main import latest_build

        def test_latest_build():
            assert latest_build(["9", "10"]) == "10"
            assert latest_build(["3"]) == "3"
    held_out:
      test_held_out.py: |
        from main import latest_build

        def test_held_out():
            assert latest_build(["100", "21", "99"]) == "100"
            assert latest_build(["12", "15", "8"]) == "15"
    solution:
      main.py: |
        def latest_build(builds):
            return max(builds, key=int)

  - name: fix-votes-for
    prompt: >-
      votes_for crashes for a name that has no votes. Make it return 0 in that case.
    files:
      main.py: |
        def votes_for(tally, name):
            return tally[name]
      test_main.py: |
        from main import votes_for

        def test_votes_for():
            assert votes_for({"Al": 2}, "Bo") == 0
            assert votes_for({"Al": 2}, "Al") == 2
    held_out:
      test_held_out.py: |
        from main import votes_for

        def test_held_out():
            assert votes_for({}, "Cy") == 0
            assert votes_for({"Di": 7, "Ed": 1}, "Ed") == 1
    solution:
      main.py: |
        def votes_for(tally, name):
            return tally.get(name, 0)

  - name: fix-sale-price
    prompt: >-
      sale_price subtracts the percentage as if it were money. It should take that percentage off the price. Fix it.
    files:
      main.py: |
        def sale_price(price, percent):
            return price - percent
      test_main.py: |
        from main import sale_price

        def test_sale_price():
            assert sale_price(200, 25) == 150
            assert sale_price(40, 0) == 40
    held_out:
      test_held_out.py: |
        from main import sale_price

        def test_held_out():
            assert sale_price(80, 50) == 40
            assert sale_price(30, 100) == 0
            assert sale_price(10, 25) == 7.5
    solution:
      main.py: |
        def sale_price(price, percent):
            return price - price * percent / 100

  - name: fix-drop-www
    prompt: >-
      drop_www should remove "www." from the start of a host, but it removes other letters too. Fix it.
    files:
      main.py: |
        def drop_www(host):
            return host.lstrip("www.")
      test_main.py: |
        from main import drop_www

        def test_drop_www():
            assert drop_www("www.web.test") == "web.test"
            assert drop_www("wiki.test") == "wiki.test"
    held_out:
      test_held_out.py: |
        from main import drop_www

        def test_held_out():
            assert drop_www("www.shop.test") == "shop.test"
            assert drop_www("old.www.test") == "old.www.test"
            assert drop_www("www.w.test") == "w.test"
    solution:
      main.py: |
        def drop_www(host):
            return host.removeprefix("www.")

  - name: fix-recent
    prompt: >-
      recent should return the last n messages, but it returns all of them when n is 0. Fix it.
    files:
      main.py: |
        def recent(messages, n):
            return messages[-n:]
      test_main.py: |
        from main import recent

        def test_recent():
            assert recent(["a", "b"], 0) == []
            assert recent(["a", "b"], 1) == ["b"]
    held_out:
      test_held_out.py: |
        from main import recent

        def test_held_out():
            assert recent(["a", "b", "c"], 2) == ["b", "c"]
            assert recent(["a", "b"], 3) == ["a", "b"]
            assert recent(["c"], 0) == []
    solution:
      main.py: |
        def recent(messages, n):
            return messages[-n:] if n else []

  - name: fix-hour-after
    prompt: >-
      hour_after can return 24 or more. The clock should wrap around, from 23 to 0. Fix it.
    files:
      main.py: |
        def hour_after(hour, wait):
            return hour + wait
      test_main.py: |
        from main import hour_after

        def test_hour_after():
            assert hour_after(22, 5) == 3
            assert hour_after(8, 2) == 10
    held_out:
      test_held_out.py: |
        from main import hour_after

        def test_held_out():
            assert hour_after(23, 1) == 0
            assert hour_after(20, 3) == 23
            assert hour_after(10, 50) == 12
    solution:
      main.py: |
        def hour_after(hour, wait):
            return (hour + wait) % 24

  - name: fix-csv-row
    prompt: >-
      csv_row crashes when a cell is a number. It should write numbers as text. Fix it.
    files:
      main.py: |
        def csv_row(cells):
            return ",".join(cells)
      test_main.py: |
        from main import csv_row

        def test_csv_row():
            assert csv_row(["tea", 2]) == "tea,2"
            assert csv_row(["a", "b"]) == "a,b"
    held_out:
      test_held_out.py: |
        from main import csv_row

        def test_held_out():
            assert csv_row([0, 1.5, "x"]) == "0,1.5,x"
            assert csv_row([]) == ""
    solution:
      main.py: |
        def csv_row(cells):
            return ",".join(str(cell) for cell in cells)

  - name: fix-settings
    prompt: >-
      In settings, the defaults override the user's choices. The user's choices should win. Fix it.
    files:
      main.py: |
        def settings(defaults, chosen):
            return {**chosen, **defaults}
      test_main.py: |
        from main import settings

        def test_settings():
            assert settings({"size": 1}, {"size": 2}) == {"size": 2}
            assert settings({"size": 1}, {}) == {"size": 1}
    held_out:
      test_held_out.py: |
        from main import settings

        def test_held_out():
            assert settings({"a": 1, "b": 2}, {"b": 0}) == {"a": 1, "b": 0}
            assert settings({}, {"c": 3}) == {"c": 3}
    solution:
      main.py: |
        def settings(defaults, chosen):
            return {**defaults, **chosen}

  - name: change-bullets
    prompt: >-
      Give bullets a second parameter, mark, which replaces the "-". It defaults to "-".
    files:
      main.py: |
        def bullets(items):
            return ["- " + item for item in items]
      test_main.py: |
        from main import bullets

        def test_bullets():
            assert bullets(["a"], "*") == ["* a"]
            assert bullets(["b"]) == ["- b"]
    held_out:
      test_held_out.py: |
        from main import bullets

        def test_held_out():
            assert bullets(["x", "y-z"], mark=">") == ["> x", "> y-z"]
            assert bullets([]) == []
    solution:
      main.py: |
        def bullets(items, mark="-"):
            return [f"{mark} {item}" for item in items]

  - name: change-volume
    prompt: >-
      Change volume so that the result always stays between 0 and 10.
    files:
      main.py: |
        def volume(level, step):
            return level + step
      test_main.py: |
        from main import volume

        def test_volume():
            assert volume(9, 3) == 10
            assert volume(4, 1) == 5
    held_out:
      test_held_out.py: |
        from main import volume

        def test_held_out():
            assert volume(2, -5) == 0
            assert volume(7, -2) == 5
            assert volume(10, 1) == 10
    solution:
      main.py: |
        def volume(level, step):
            return max(0, min(10, level + step))

  - name: change-is-image
    prompt: >-
      Change is_image so that it also accepts ".jpg", and ignores case.
    files:
      main.py: |
        def is_image(name):
            return name.endswith(".png")
      test_main.py: |
        from main import is_image

        def test_is_image():
            assert is_image("a.JPG")
            assert not is_image("b.txt")
    held_out:
      test_held_out.py: |
        from main import is_image

        def test_held_out():
            assert is_image("c.PNG")
            assert is_image("d.jpg")
            assert not is_image("e.jpg.zip")
            assert not is_image("jpg")
    solution:
      main.py: |
        def is_image(name):
            return name.lower().endswith((".png", ".jpg"))

  - name: change-preview
    prompt: >-
      Change preview so that it adds "..." after the text, but only when some text was cut off.
    files:
      main.py: |
        def preview(text, length):
            return text[:length]
      test_main.py: |
        from main import preview

        def test_preview():
            assert preview("harbour", 4) == "harb..."
            assert preview("sea", 5) == "sea"
    held_out:
      test_held_out.py: |
        from main import preview

        def test_held_out():
            assert preview("dock", 4) == "dock"
            assert preview("docks", 4) == "dock..."
            assert preview("", 2) == ""
    solution:
      main.py: |
        def preview(text, length):
            return text[:length] + "..." if len(text) > length else text

  - name: change-open-titles
    prompt: >-
      Change titles so that it leaves out the jobs whose "done" is True.
    files:
      main.py: |
        def titles(jobs):
            return [job["title"] for job in jobs]
      test_main.py: |
        from main import titles

        def test_titles():
            assert titles([{"title": "a", "done": True}]) == []
            assert titles([{"title": "b", "done": False}]) == ["b"]
    held_out:
      test_held_out.py: |
        from main import titles

        def test_held_out():
            assert titles([{"title": "c", "done": True}, {"title": "d", "done": False}]) == ["d"]
            assert titles([]) == []
    solution:
      main.py: |
        def titles(jobs):
            return [job["title"] for job in jobs if not job["done"]]

  - name: change-ticket-price
    prompt: >-
      Change ticket_price so that people aged 65 or more pay 6. The other prices stay the same.
    files:
      main.py: |
        def ticket_price(age):
            if age < 12:
                return 4
            return 9
      test_main.py: |
        from main import ticket_price

        def test_ticket_price():
            assert ticket_price(70) == 6
            assert ticket_price(30) == 9
    held_out:
      test_held_out.py: |
        from main import ticket_price

        def test_held_out():
            assert ticket_price(65) == 6
            assert ticket_price(64) == 9
            assert ticket_price(12) == 9
            assert ticket_price(11) == 4
    solution:
      main.py: |
        def ticket_price(age):
            if age < 12:
                return 4
            return 6 if age >= 65 else 9

  - name: change-badge
    prompt: >-
      Change badge so that it returns "99+" for a count over 99, and "" for a count of 0.
    files:
      main.py: |
        def badge(count):
            return str(count)
      test_main.py: |
        from main import badge

        def test_badge():
            assert badge(150) == "99+"
            assert badge(0) == ""
    held_out:
      test_held_out.py: |
        from main import badge

        def test_held_out():
            assert badge(99) == "99"
            assert badge(100) == "99+"
            assert badge(1) == "1"
    solution:
      main.py: |
        def badge(count):
            if count > 99:
                return "99+"
            return str(count) if count else ""

  - name: change-finish-order
    prompt: >-
      Each runner is now a pair (name, time) instead of a time. Update winner to return the name of the runner with
      the lowest time.
    files:
      main.py: |
        def winner(runners):
            return min(runners)
      test_main.py: |
        from main import winner

        def test_winner():
            assert winner([("Al", 52), ("Bo", 48)]) == "Bo"
            assert winner([("Cy", 60)]) == "Cy"
    held_out:
      test_held_out.py: |
        from main import winner

        def test_held_out():
            assert winner([("Mo", 31), ("Di", 30), ("Ed", 45)]) == "Di"
            assert winner([("Zoe", 9), ("Al", 10)]) == "Zoe"
    solution:
      main.py: |
        def winner(runners):
            return min(runners, key=lambda runner: runner[1])[0]

  - name: change-split-tags
    prompt: >-
      Change split_tags so that it trims the spaces around each tag, and leaves out empty tags.
    files:
      main.py: |
        def split_tags(text):
            return text.split(",")
      test_main.py: |
        from main import split_tags

        def test_split_tags():
            assert split_tags("a, b") == ["a", "b"]
            assert split_tags("c,,d") == ["c", "d"]
    held_out:
      test_held_out.py: |
        from main import split_tags

        def test_held_out():
            assert split_tags("") == []
            assert split_tags(" new york , ,x") == ["new york", "x"]
    solution:
      main.py: |
        def split_tags(text):
            return [tag.strip() for tag in text.split(",") if tag.strip()]

  - name: change-withdraw
    prompt: >-
      Change withdraw so that it returns None when the amount is more than the balance, or is negative.
    files:
      main.py: |
        def withdraw(balance, amount):
            return balance - amount
      test_main.py: |
        from main import withdraw

        def test_withdraw():
            assert withdraw(10, 15) is None
            assert withdraw(10, 4) == 6
    held_out:
      test_held_out.py: |
        from main import withdraw

        def test_held_out():
            assert withdraw(10, -1) is None
            assert withdraw(10, 10) == 0
            assert withdraw(7, 0) == 7
    solution:
      main.py: |
        def withdraw(balance, amount):
            return balance - amount if 0 <= amount <= balance else None

  - name: change-guest-list
    prompt: >-
      Change guest_list so that the last two names are joined by " and " instead of a comma.
    files:
      main.py: |
        def guest_list(names):
            return ", ".join(names)
      test_main.py: |
        from main import guest_list

        def test_guest_list():
            assert guest_list(["Al", "Bo", "Cy"]) == "Al, Bo and Cy"
            assert guest_list(["Di"]) == "Di"
    held_out:
      test_held_out.py: |
        from main import guest_list

        def test_held_out():
            assert guest_list(["Ed", "Jo"]) == "Ed and Jo"
            assert guest_list(["A", "B", "C", "D"]) == "A, B, C and D"
    solution:
      main.py: |
        def guest_list(names):
            return ", ".join(names[:-2] + [" and ".join(names[-2:])])

  - name: change-retry-delay
    prompt: >-
      Change retry_delay so that the delay doubles with each attempt: 1 for attempt 1, then 2, 4, 8 and so on.
    files:
      main.py: |
        def retry_delay(attempt):
            return attempt
      test_main.py: |
        from main import retry_delay

        def test_retry_delay():
            assert retry_delay(1) == 1
            assert retry_delay(4) == 8
    held_out:
      test_held_out.py: |
        from main import retry_delay

        def test_held_out():
            assert retry_delay(2) == 2
            assert retry_delay(3) == 4
            assert retry_delay(7) == 64
    solution:
      main.py: |
        def retry_delay(attempt):
            return 2 ** (attempt - 1)

  - name: change-wages
    prompt: >-
      Change wages so that each hour over 40 is paid at double the rate.
    files:
      main.py: |
        def wages(hours, rate):
            return hours * rate
      test_main.py: |
        from main import wages

        def test_wages():
            assert wages(42, 10) == 440
            assert wages(10, 10) == 100
    held_out:
      test_held_out.py: |
        from main import wages

        def test_held_out():
            assert wages(40, 5) == 200
            assert wages(41, 5) == 210
            assert wages(50, 20) == 1200
    solution:
      main.py: |
        def wages(hours, rate):
            return (hours + max(0, hours - 40)) * rate

  - name: change-join-path
    prompt: >-
      Change join_path so that it does not double the slash when the folder already ends with "/".
    files:
      main.py: |
        def join_path(folder, name):
            return folder + "/" + name
      test_main.py: |
        from main import join_path

        def test_join_path():
            assert join_path("docs/", "a") == "docs/a"
            assert join_path("src", "b") == "src/b"
    held_out:
      test_held_out.py: |
        from main import join_path

        def test_held_out():
            assert join_path("/", "etc") == "/etc"
            assert join_path("/var/log/", "x.txt") == "/var/log/x.txt"
            assert join_path("a/b", "c") == "a/b/c"
    solution:
      main.py: |
        def join_path(folder, name):
            return folder.removesuffix("/") + "/" + name
