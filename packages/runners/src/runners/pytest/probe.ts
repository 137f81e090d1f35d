/** Joins `probes/python.ts`. */
export const probe = `
@after_import("_pytest.config")
def watch_pytest(config):
    prepare = config._prepareconfig

    def prepare_with_plugin(args=None, plugins=None, *rest, **options):
        if armed:
            disarm()
            plugins = [*(plugins or []), pytest_plugin(config.hookimpl)]
        return prepare(args, plugins, *rest, **options)

    config._prepareconfig = prepare_with_plugin


# The failed test's mocks are still in place when this is called.
def pytest_failure(report, start=os.getcwd(), join=os.path.join, normal=os.path.normpath):
    failure = report.longrepr
    crash = getattr(failure, "reprcrash", None)
    entries = getattr(getattr(failure, "reprtraceback", None), "reprentries", [])
    places = [getattr(entry, "reprfileloc", None) for entry in entries]
    stack = ["%s:%s" % (normal(join(start, at.path)), at.lineno) for at in [crash, *places[::-1]] if at and not at.path.endswith((">", ".pyx", ".pxi", ".c"))]
    text = str(failure)
    marked = "\\n".join(line[1:].strip() for line in text.splitlines() if line.startswith("E "))
    return {"message": crash.message if crash else marked or text, "stack": "\\n".join(stack)}


def pytest_plugin(hookimpl):
    class Results:
        def __init__(self):
            self.report, self.running, self.files, self.seen, self.called = None, {}, {}, set(), set()

        def split(self, nodeid):
            head, bracket, parameters = nodeid.partition("::")[2].partition("[")
            *suites, name = head.split("::")
            file = self.files.get(nodeid) or os.path.join(self.root, nodeid.partition("::")[0])
            return {"file": file, "suites": suites, "name": name + bracket + parameters or file}

        @hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config):
            if BRIEF["bail"]:
                config.option.maxfail = 1
            if ONLY is not None:
                # xdist's workers would collect without this plug-in.
                config.option.numprocesses, config.option.dist = 0, "no"

        def pytest_sessionstart(self, session):
            self.root = str(getattr(session.config, "rootpath", None) or session.config.rootdir)
            self.report = Report("pytest")

        def pytest_collection_modifyitems(self, items):
            self.files = {item.nodeid: str(getattr(item, "path", None) or item.fspath) for item in items}
            if ONLY is not None:
                named = [(item, self.split(item.nodeid)) for item in items]
                items[:] = [item for item, test in named if wants(test["file"], test["name"])]

        @hookimpl(tryfirst=True)
        def pytest_make_collect_report(self, collector):
            from _pytest.reports import CollectReport

            file = str(getattr(collector, "path", None) or collector.fspath)
            if os.path.isfile(file) and os.path.basename(file) != "__init__.py" and not wants(file):
                return CollectReport(collector.nodeid, "passed", None, [])

        def pytest_collectreport(self, report):
            if report.failed:
                test = self.split(report.nodeid)
                self.report.test(status="failed", unloaded=True, **test, **pytest_failure(report))

        def pytest_runtest_logstart(self, nodeid):
            self.report.add(began=self.split(nodeid))

        def pytest_runtest_logreport(self, report):
            if report.nodeid not in self.running:
                self.running[report.nodeid] = dict(self.split(report.nodeid), status="passed", durationMs=0, tries=1)
            test = self.running[report.nodeid]
            test["durationMs"] += report.duration * 1000
            if report.outcome == "rerun":
                test.update(status="rerun", tries=test["tries"] + 1)
            elif report.when == "setup" and test["status"] == "rerun":
                test["status"] = "passed"
            if report.failed and test["status"] != "failed":
                test.update(pytest_failure(report), status="failed")
            elif report.skipped and test["status"] == "passed" and not hasattr(report, "context"):
                test["status"] = "skipped"
            if report.when == "call":
                self.called.add(report.nodeid)
            elif report.when == "teardown" and test["status"] == "passed" and report.nodeid not in self.called:
                # The flaky plug-in holds back the call of a try that it will repeat.
                test.update(status="rerun", tries=test["tries"] + 1)
            if report.when not in ("setup", "call") and test["status"] != "rerun":
                self.seen.add(report.nodeid)
                self.report.test(**self.running.pop(report.nodeid))

        @hookimpl(trylast=True)
        def pytest_sessionfinish(self, session):
            # 5 says that there was nothing to run, which is no failure when others have the chosen tests.
            if ONLY is not None and session.exitstatus == 5:
                session.exitstatus = 0
            is_cut = session.exitstatus in (2, 3, 4) or len(self.seen) < session.testscollected
            self.report.end(
                cutShort=is_cut and "pytest stopped before its last test",
                trouble=getattr(session.config.option, "cov_fail_under", None) and "a coverage threshold may be unmet too",
            )

    return Results()
`;
