/**
 * Python loads a `sitecustomize` from PYTHONPATH at each start. If a script replaces that variable, the run
 * goes on without us, where a plug-in named in PYTEST_ADDOPTS would fail it.
 */
export const siteCustomize = (
  probes: readonly string[],
) => `import contextlib, importlib.util, json, os, sys, time

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "..", "brief.json"), encoding="utf-8") as file:
    BRIEF = json.load(file)
ONLY = None if "only" not in BRIEF else {each["file"]: each["tests"] for each in BRIEF["only"]}
armed = True
waiting, undo = {}, []


def disarm():
    global armed
    if not armed:
        return
    armed = False
    for action in undo:
        action()
    values = dict(BRIEF["replaced"])
    for name, prefix in BRIEF["prefixes"].items():
        values[name] = os.environ.get(name, "").replace(prefix, "").replace(prefix[:-1], "") or None
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


def wants(file, name=None):
    tests = [] if ONLY is None else ONLY.get(os.path.realpath(file))
    return tests is not None and (name is None or not tests or any(test["name"] == name for test in tests))


class Report:
    def __init__(self, runner):
        name = "%d-%d" % (time.time() * 1000, os.getpid())
        self.file = open(os.path.join(BRIEF["exchange"], "reports", name), "a", buffering=1)
        self.pid, self.getpid, self.dumps = os.getpid(), os.getpid, json.dumps
        self.add(runner=runner, cwd=os.getcwd())

    def add(self, **entry):
        if self.getpid() == self.pid:
            self.file.write(self.dumps(entry) + "\\n")

    def test(self, **test):
        if test.get("message"):
            test["message"] = test["message"][:60000]
        self.add(test={key: value for key, value in test.items() if value is not None})

    def end(self, **closing):
        self.add(end={key: value for key, value in closing.items() if value})
        self.file.close()


def after_import(name):
    def register(action):
        if name in sys.modules:
            action(sys.modules[name])
        else:
            waiting[name] = action
    return register


class Watcher:
    def find_spec(self, name, path=None, target=None):
        if not armed or name not in waiting:
            return None
        action = waiting.pop(name)
        spec = importlib.util.find_spec(name)
        # A module may be looked for before it is imported, as by \`python -m\`.
        waiting[name] = action
        if not spec:
            return None
        execute = spec.loader.exec_module

        def exec_module(module):
            execute(module)
            if module.__name__ == name:
                # A version that the probe does not fit runs without it.
                with contextlib.suppress(AttributeError):
                    action(module)

        spec.loader.exec_module = exec_module
        return spec


@after_import("subprocess")
def pass_on(subprocess):
    """tox and its like give what they start an environment of their own."""
    start = subprocess.Popen.__init__

    def __init__(self, *args, **options):
        env = options.get("env")
        if armed and env is not None and HERE not in env.get("PYTHONPATH", ""):
            path = os.pathsep.join(filter(None, [HERE, env.get("PYTHONPATH")]))
            options["env"] = dict(env, PYTHONPATH=path)
        start(self, *args, **options)

    subprocess.Popen.__init__ = __init__
    undo.append(lambda: setattr(subprocess.Popen, "__init__", start))

${probes.join('\n')}

watcher = Watcher()
sys.meta_path.insert(0, watcher)
undo.append(lambda: watcher in sys.meta_path and sys.meta_path.remove(watcher))
sys.path[:] = [entry for entry in sys.path if entry != HERE]
# Ours hides any other, which Python would have loaded.
ours = sys.modules["gatebench_probe"] = sys.modules.pop("sitecustomize")
if importlib.util.find_spec("sitecustomize"):
    import sitecustomize
else:
    sys.modules["sitecustomize"] = ours
`;
