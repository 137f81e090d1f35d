/** Joins `probes/python.ts`. Django's runner is built on these classes too. */
export const probe = `
def unittest_name(test):
    """A module or a class that failed to set up is told of by a stand-in."""
    kind = type(test)
    if kind.__name__ == "_FailedTest":
        dotted = test._testMethodName
    elif kind.__name__ == "_ErrorHolder":
        dotted = test.description.rpartition("(")[2].rstrip(")")
    elif hasattr(test, "_dt_test"):
        return {"file": test._dt_test.filename, "suites": [], "name": test.id()}
    else:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None)
        return {"file": file, "suites": kind.__qualname__.split("."), "name": test.id().rpartition(kind.__qualname__ + ".")[2]}
    stems = [each.replace(".", os.sep) for each in (dotted, dotted.rpartition(".")[0])]
    files = [os.path.join(folder or ".", stem + ".py") for stem in stems for folder in sys.path]
    file = next((os.path.realpath(each) for each in files if os.path.isfile(each)), None)
    return {"file": file, "suites": [], "name": dotted, "unloaded": True}


def unittest_prune(suite):
    if hasattr(suite, "subsuites"):
        suite.subsuites = [each for each in suite.subsuites if unittest_prune(each)]
        return True
    if hasattr(suite, "_tests"):
        suite._tests = [each for each in suite._tests if unittest_prune(each)]
        return bool(suite._tests)
    test = unittest_name(suite)
    return not test["file"] or wants(test["file"], None if "unloaded" in test else test["name"])


def unittest_listen(result, report):
    import re, traceback

    clock, current = time.perf_counter, {}

    def listen(method, action):
        original = getattr(result, method)

        def both(test, *details):
            action(test, *details)
            return original(test, *details)

        setattr(result, method, both)

    def start(test):
        current.update(unittest_name(test), status="passed", began=clock())
        report.add(began=unittest_name(test))

    def stop(test):
        if current:
            began = current.pop("began")
            report.test(durationMs=(clock() - began) * 1000, **current)
            current.clear()

    def settle(test, **outcome):
        if not current:
            report.test(**unittest_name(test), **outcome)
        elif current["status"] != "failed":
            current.update(outcome)

    def fail(test, error, row=""):
        if error:
            frames = traceback.extract_tb(error[2]) if type(error[2]).__name__ == "traceback" else []
            message = "".join(traceback.format_exception_only(error[0], error[1]))
            if type(test).__name__ == "_FailedTest":
                frames = re.findall('File "(.+)", line (\\\\d+)', message)
                message = message.strip().splitlines()[-1]
            stack = "\\n".join("%s:%s" % (frame[0], frame[1]) for frame in frames[::-1])
            settle(test, status="failed", message=row + message, stack=stack)

    def skip(test, *details):
        if type(test).__name__ not in ("_SubTest", "_ErrorHolder"):
            settle(test, status="skipped")

    listen("startTest", start)
    listen("stopTest", stop)
    listen("addError", fail)
    listen("addFailure", fail)
    listen("addSubTest", lambda test, subtest, error: fail(test, error, subtest.id()[len(test.id()) + 1 :] + " "))
    listen("addSkip", skip)
    listen("addExpectedFailure", skip)
    listen("addUnexpectedSuccess", lambda test: settle(test, status="failed", message="passed, but was expected to fail"))
    return result


@after_import("unittest")
def watch_unittest(unittest):
    Runner, Loader = unittest.TextTestRunner, unittest.TestLoader
    run, is_ours = Runner.run, []

    def claim():
        if armed:
            disarm()
            is_ours.append(True)

    def claiming(load):
        def both(*args, **options):
            claim()
            return load(*args, **options)
        return both

    def run_and_report(runner, suite):
        claim()
        if not is_ours:
            return run(runner, suite)
        is_ours.clear()
        report, make = Report("unittest"), runner._makeResult
        if ONLY is not None:
            unittest_prune(suite)
        runner.failfast = runner.failfast or BRIEF["bail"]
        if hasattr(suite, "subsuites"):
            suite.failfast = runner.failfast
        runner._makeResult = lambda: unittest_listen(make(), report)
        result = run(runner, suite)
        report.end(cutShort=result.shouldStop and "unittest stopped before its last test")
        return result

    Loader.discover = claiming(Loader.discover)
    Loader.loadTestsFromName = claiming(Loader.loadTestsFromName)
    Runner.run = run_and_report
`;
