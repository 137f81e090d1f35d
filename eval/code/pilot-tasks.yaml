# Tasks like those in tasks.yaml, on which the agent's prompt and the tasks' level were tuned.
version: 1
tasks:
  - name: new-seat-label
    prompt: >-
      Write seat_label(row, seat). It returns the row number followed by the seat letter in upper case.
    files:
      main.py: |
        def seat_label(row, seat):
            raise NotImplementedError
      test_main.py: |
        from main import seat_label

        def test_seat_label():
            assert seat_label(12, "c") == "12C"
            assert seat_label(3, "A") == "3A"
    held_out:
      test_held_out.py: |
        from main import seat_label

        def test_held_out():
            assert seat_label(1, "f") == "1F"
            assert seat_label(140, "B") == "140B"
    solution:
      main.py: |
        def seat_label(row, seat):
            return f"{row}{seat.upper()}"

  - name: new-boxes-needed
    prompt: >-
      Write boxes_needed(items, per_box). It returns how many boxes are needed to hold all the items.
    files:
      main.py: |
        def boxes_needed(items, per_box):
            raise NotImplementedError
      test_main.py: |
        from main import boxes_needed

        def test_boxes_needed():
            assert boxes_needed(10, 4) == 3
            assert boxes_needed(8, 4) == 2
    held_out:
      test_held_out.py: |
        from main import boxes_needed

        def test_held_out():
            assert boxes_needed(0, 5) == 0
            assert boxes_needed(1, 5) == 1
            assert boxes_needed(21, 7) == 3
            assert boxes_needed(22, 7) == 4
    solution:
      main.py: |
        def boxes_needed(items, per_box):
            return (items + per_box - 1) // per_box

  - name: new-absent
    prompt: >-
      Write absent(roster, present). It returns the names in roster that are not in present, sorted alphabetically.
    files:
      main.py: |
        def absent(roster, present):
            raise NotImplementedError
      test_main.py: |
        from main import absent

        def test_absent():
            assert absent(["Zoe", "Al", "Bo"], ["Bo"]) == ["Al", "Zoe"]
            assert absent(["Al"], ["Al"]) == []
    held_out:
      test_held_out.py: |
        from main import absent

        def test_held_out():
            assert absent([], ["Al"]) == []
            assert absent(["Mo", "Di", "Cy"], []) == ["Cy", "Di", "Mo"]
            assert absent(["Mo", "Di"], ["Ed", "Mo"]) == ["Di"]
    solution:
      main.py: |
        def absent(roster, present):
            return sorted(name for name in roster if name not in present)

  - name: new-hide-pin
    prompt: >-
      Write hide_pin(pin). It replaces every character but the last two with "*".
    files:
      main.py: |
        def hide_pin(pin):
            raise NotImplementedError
      test_main.py: |
        from main import hide_pin

        def test_hide_pin():
            assert hide_pin("48213") == "***13"
            assert hide_pin("907") == "*07"
    held_out:
      test_held_out.py: |
        from main import hide_pin

        def test_held_out():
            assert hide_pin("55") == "55"
            assert hide_pin("111111") == "****11"
            assert hide_pin("") == ""
    solution:
      main.py: |
        def hide_pin(pin):
            return "*" * (len(pin) - 2) + pin[-2:]

  - name: new-lap-time
    prompt: >-
      Write lap_time(seconds). It returns minutes and seconds as "M:SS".
    files:
      main.py: |
        def lap_time(seconds):
            raise NotImplementedError
      test_main.py: |
        from main import lap_time

        def test_lap_time():
            assert lap_time(125) == "2:05"
            assert lap_time(59) == "0:59"
    held_out:
      test_held_out.py: |
        from main import lap_time

        def test_held_out():
            assert lap_time(0) == "0:00"
            assert lap_time(600) == "10:00"
            assert lap_time(3725) == "62:05"
    solution:
      main.py: |
        def lap_time(seconds):
            return f"{seconds // 60}:{seconds % 60:02d}"

  - name: new-cheapest-shop
    prompt: >-
      Write cheapest_shop(prices). prices maps each shop to its price. Return the shop with the lowest price, or None
      if there are no shops.
    files:
      main.py: |
        def cheapest_shop(prices):
            raise NotImplementedError
      test_main.py: |
        from main import cheapest_shop

        def test_cheapest_shop():
            assert cheapest_shop({"a": 5, "b": 3}) == "b"
            assert cheapest_shop({"c": 1}) == "c"
    held_out:
      test_held_out.py: |
        from main import cheapest_shop

        def test_held_out():
            assert cheapest_shop({}) is None
            assert cheapest_shop({"x": 9, "y": 0, "z": 4}) == "y"
    solution:
      main.py: |
        def cheapest_shop(prices):
            return min(prices, key=prices.get, default=None)

  - name: new-rainy-days
    prompt: >-
      Write rainy_days(rain). It returns the numbers of the days with rain above 0. The first day is day 1.
    files:
      main.py: |
        def rainy_days(rain):
            raise NotImplementedError
      test_main.py: |
        from main import rainy_days

        def test_rainy_days():
            assert rainy_days([0, 4, 2]) == [2, 3]
            assert rainy_days([0]) == []
    held_out:
      test_held_out.py: |
        from main import rainy_days

        def test_held_out():
            assert rainy_days([]) == []
            assert rainy_days([3, 3, 0, 0.5]) == [1, 2, 4]
    solution:
      main.py: |
        def rainy_days(rain):
            return [day for day, mm in enumerate(rain, 1) if mm > 0]

  - name: new-parse-size
    prompt: >-
      Write parse_size(text). It turns text such as "640x480" into a tuple of two integers. The x may be upper or
      lower case.
    files:
      main.py: |
        def parse_size(text):
            raise NotImplementedError
      test_main.py: |
        from main import parse_size

        def test_parse_size():
            assert parse_size("640x480") == (640, 480)
            assert parse_size("8X6") == (8, 6)
    held_out:
      test_held_out.py: |
        from main import parse_size

        def test_held_out():
            assert parse_size("1x1000") == (1, 1000)
            assert parse_size("30X20") == (30, 20)
    solution:
      main.py: |
        def parse_size(text):
            width, height = text.lower().split("x")
            return int(width), int(height)

  - name: fix-mean-score
    prompt: >-
      mean_score crashes on an empty list. Make it return 0 in that case.
    files:
      main.py: |
        def mean_score(scores):
            return sum(scores) / len(scores)
      test_main.py: |
        from main import mean_score

        def test_mean_score():
            assert mean_score([]) == 0
            assert mean_score([2, 4]) == 3
    held_out:
      test_held_out.py: |
        from main import mean_score

        def test_held_out():
            assert mean_score([]) == 0
            assert mean_score([1, 2]) == 1.5
    solution:
      main.py: |
        def mean_score(scores):
            return sum(scores) / len(scores) if scores else 0

  - name: fix-floors
    prompt: >-
      floors leaves out the top floor. Fix it.
    files:
      main.py: |
        def floors(bottom, top):
            return list(range(bottom, top))
      test_main.py: |
        from main import floors

        def test_floors():
            assert floors(1, 3) == [1, 2, 3]
            assert floors(2, 2) == [2]
    held_out:
      test_held_out.py: |
        from main import floors

        def test_held_out():
            assert floors(-1, 1) == [-1, 0, 1]
            assert floors(7, 8) == [7, 8]
    solution:
      main.py: |
        def floors(bottom, top):
            return list(range(bottom, top + 1))

  - name: fix-coldest
    prompt: >-
      coldest gives 0 when all the readings are above zero. It should give the lowest reading. Fix it.
    files:
      main.py: |
        def coldest(readings):
            low = 0
            for reading in readings:
                if reading < low:
                    low = reading
            return low
      test_main.py: |
        from main import coldest

        def test_coldest():
            assert coldest([5, 3, 8]) == 3
            assert coldest([-2, 4]) == -2
    held_out:
      test_held_out.py: |
        from main import coldest

        def test_held_out():
            assert coldest([900]) == 900
            assert coldest([7, 0, 2]) == 0
            assert coldest([-1, -6]) == -6
    solution:
      main.py: |
        def coldest(readings):
            return min(readings)

  - name: fix-stem
    prompt: >-
      stem should remove only the last extension of a file name, but it cuts at the first dot. Fix it.
    files:
      main.py: |
        def stem(name):
            return name.split(".")[0]
      test_main.py: |
        from main import stem

        def test_stem():
            assert stem("a.tar.gz") == "a.tar"
            assert stem("b.txt") == "b"
    held_out:
      test_held_out.py: |
        from main import stem

        def test_held_out():
            assert stem("v1.2.3.zip") == "v1.2.3"
            assert stem("notes") == "notes"
    solution:
      main.py: |
        def stem(name):
            return name.rsplit(".", 1)[0]

  - name: fix-all-paid
    prompt: >-
      all_paid looks only at the first bill. It should return True only if every bill is paid. Fix it.
    files:
      main.py: |
        def all_paid(bills):
            for bill in bills:
                return bill["paid"]
            return True
      test_main.py: |
        from main import all_paid

        def test_all_paid():
            assert not all_paid([{"paid": True}, {"paid": False}])
            assert all_paid([{"paid": True}])
    held_out:
      test_held_out.py: |
        from main import all_paid

        def test_held_out():
            assert all_paid([])
            assert not all_paid([{"paid": False}, {"paid": True}])
            assert not all_paid([{"paid": True}, {"paid": True}, {"paid": False}])
    solution:
      main.py: |
        def all_paid(bills):
            return all(bill["paid"] for bill in bills)

  - name: fix-podium
    prompt: >-
      podium should return the three highest scores, highest first. Fix it.
    files:
      main.py: |
        def podium(scores):
            return sorted(scores)[:3]
      test_main.py: |
        from main import podium

        def test_podium():
            assert podium([4, 9, 1, 7]) == [9, 7, 4]
            assert podium([2]) == [2]
    held_out:
      test_held_out.py: |
        from main import podium

        def test_held_out():
            assert podium([5, 5, 8, 1, 3]) == [8, 5, 5]
            assert podium([1, 2]) == [2, 1]
    solution:
      main.py: |
        def podium(scores):
            return sorted(scores, reverse=True)[:3]

  - name: change-greeting
    prompt: >-
      Give greeting a second parameter, word, which replaces "Hello". It defaults to "Hello".
    files:
      main.py: |
        def greeting(name):
            return f"Hello, {name}!"
      test_main.py: |
        from main import greeting

        def test_greeting():
            assert greeting("Al", "Hi") == "Hi, Al!"
            assert greeting("Bo") == "Hello, Bo!"
    held_out:
      test_held_out.py: |
        from main import greeting

        def test_held_out():
            assert greeting("Cy", word="Welcome") == "Welcome, Cy!"
            assert greeting("Di") == "Hello, Di!"
    solution:
      main.py: |
        def greeting(name, word="Hello"):
            return f"{word}, {name}!"

  - name: change-taxi-fare
    prompt: >-
      Change taxi_fare so that the fare is never less than 10.
    files:
      main.py: |
        def taxi_fare(km):
            return 3 + 2 * km
      test_main.py: |
        from main import taxi_fare

        def test_taxi_fare():
            assert taxi_fare(1) == 10
            assert taxi_fare(6) == 15
    held_out:
      test_held_out.py: |
        from main import taxi_fare

        def test_held_out():
            assert taxi_fare(0) == 10
            assert taxi_fare(3) == 10
            assert taxi_fare(4) == 11
    solution:
      main.py: |
        def taxi_fare(km):
            return max(10, 3 + 2 * km)

  - name: change-count-word
    prompt: >-
      Change count_word so that it ignores case, in both the text and the word.
    files:
      main.py: |
        def count_word(text, word):
            return text.split().count(word)
      test_main.py: |
        from main import count_word

        def test_count_word():
            assert count_word("Go go stop", "go") == 2
            assert count_word("stop", "go") == 0
    held_out:
      test_held_out.py: |
        from main import count_word

        def test_held_out():
            assert count_word("up UP upper", "Up") == 2
            assert count_word("", "a") == 0
    solution:
      main.py: |
        def count_word(text, word):
            return text.lower().split().count(word.lower())

  - name: change-file-count
    prompt: >-
      Change file_count so that it says "1 file" for one, and "no files" for zero.
    files:
      main.py: |
        def file_count(n):
            return f"{n} files"
      test_main.py: |
        from main import file_count

        def test_file_count():
            assert file_count(1) == "1 file"
            assert file_count(0) == "no files"
    held_out:
      test_held_out.py: |
        from main import file_count

        def test_held_out():
            assert file_count(2) == "2 files"
            assert file_count(11) == "11 files"
            assert file_count(0) == "no files"
    solution:
      main.py: |
        def file_count(n):
            return {0: "no files", 1: "1 file"}.get(n, f"{n} files")

  - name: change-read-lines
    prompt: >-
      Change read_lines so that it leaves out empty lines and lines that start with "#".
    files:
      main.py: |
        def read_lines(text):
            return text.split("\n")
      test_main.py: |
        from main import read_lines

        def test_read_lines():
            assert read_lines("a\n\nb") == ["a", "b"]
            assert read_lines("#x\nc") == ["c"]
    held_out:
      test_held_out.py: |
        from main import read_lines

        def test_held_out():
            assert read_lines("") == []
            assert read_lines("a #b\n#\nc\n") == ["a #b", "c"]
    solution:
      main.py: |
        def read_lines(text):
            return [line for line in text.split("\n") if line and not line.startswith("#")]

  - name: change-basket-total
    prompt: >-
      Each item is now a pair (price, quantity) instead of a price. Update basket_total.
    files:
      main.py: |
        def basket_total(items):
            return sum(items)
      test_main.py: |
        from main import basket_total

        def test_basket_total():
            assert basket_total([(2, 3), (5, 1)]) == 11
            assert basket_total([]) == 0
    held_out:
      test_held_out.py: |
        from main import basket_total

        def test_held_out():
            assert basket_total([(4, 0)]) == 0
            assert basket_total([(1, 2), (3, 4), (5, 6)]) == 44
    solution:
      main.py: |
        def basket_total(items):
            return sum(price * quantity for price, quantity in items)
