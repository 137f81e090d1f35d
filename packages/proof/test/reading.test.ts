import { describe, expect, test } from 'vitest';
import { PLAIN, sourceOf, testOf } from './samples.js';
import { found, prove } from './support.js';

const adding = (language, code) => prove(sourceOf(language, ''), sourceOf(language, code));

describe('stub', () => {
  test.each([
    ['coverage/limits.js', ['question stub']],
    ['src/build/plan.js', ['question stub']],
    ['action/dist/index.js', []],
  ])('in %s draws %j', async (path, expected) => {
    const stub = "exports.f = (a) => { throw new Error('Not implemented yet'); };\n";
    expect(found(await prove({ [path]: '' }, { [path]: stub }), /stub/)).toEqual(expected);
  });

  test.each([
    ['js', "exports.f = (a) => { throw new Error('Not implemented yet'); };"],
    ['ts', 'export class C { f(a: number): number[] {\n // FIXME: look it up\n return []; } }'],
    ['py', 'def f(a):\n    pass  # TODO'],
    ['py', 'def f(rows):\n    # TODO: group them\n    return pd.DataFrame()'],
    ['py', 'def f(x):\n    # TODO: smooth it\n    return np.zeros(len(x))'],
    ['py', 'def export(path):\n    click.echo("Not implemented yet")'],
    ['ts', "export class C { f() { return 'This action adds a new bill'; } }"],
    ['py', 'def f(a):\n    # Refunds are not wired up yet\n    return []'],
    [
      'py',
      'def f(a):\n    if a.is_weekly:\n        # TODO: count the days properly\n        return 7\n    return a.days',
    ],
    [
      'java',
      'ResponseEntity<Void> f(long id) {\n// TODO: delete it\nreturn ResponseEntity.noContent().build(); }',
    ],
    ['rs', 'pub fn load(path: &str) -> Result<Self> {\n// TODO: read it\nOk(Self::default()) }'],
    [
      'go',
      'func F(w W, r *R) {\n// TODO: fetch them\nall := []shop.Bill{}\nw.Header().Set("Content-Type", "text/json")\njson.NewEncoder(w).Encode(all)\n}',
    ],
    ['py', 'def f(body):\n    # TODO: ask the bank\n    return {"status": "paid", "id": body["id"]}'],
    ['js', 'exports.f = (req, res) => {\n // TODO: store it\n res.json({ ok: true, id: req.params.id }); };'],
    ['py', 'def f(key):\n    # TODO: implement the real check\n    return len(key) > 0'],
    ['py', 'def f(a):\n    # Simulate a successful upload\n    return {"id": uuid4()}'],
    ['py', 'def f(user):\n    return True  # temporarily disabled'],
    ['py', 'def f(a):\n    if a.is_pdf:\n        raise ValueError("TODO: pages")\n    return a.text'],
    ['rs', 'pub fn f(a: i32) -> i32 { match a { 0 => todo!(), n => n + 1 } }'],
    ['py', 'def refund(order) -> int:\n    pass'],
    ['py', 'def refund(order) -> int: ...'],
    ['py', 'def refund(order, amount=0):\n    pass'],
    ['py', 'def refund(order) -> int:\n    """Pays it back."""'],
    ['py', 'def f(a):\n    """Sends the invoice."""\n    pass'],
    ['py', 'def f(a):\n    # In a real system this calls the bank.\n    return {"id": uuid4(), "paid": a}'],
    ['py', 'def save(a):\n    if not a:\n        raise ValueError(a)\n    # TODO: write it\n    return True'],
    [
      'ts',
      'export function f(): Row[] {\n // TODO: ask the store\n const rows: Row[] = [{ id: 1 }];\n return rows; }',
    ],
    ['py', 'def f(a):\n    log.warning("f is not implemented yet")\n    return None'],
    ['py', 'def f(text):\n    # TODO: escape it\n    return text'],
    ['go', 'func F(id int) error {\n// TODO\n_ = id\nreturn nil }'],
    ['js', "exports.f = (req, res) => { res.status(501).send('not implemented'); };"],
    [
      'js',
      'exports.f = async () => {\n // In production we would wait for the bank.\n await sleep(5);\n return true; };',
    ],
    ['py', 'def f(a):\n    # TODO: charge the card\n    logger.debug("charging %s", a)\n    return True'],
    ['js', 'exports.f = (a) => {\n // In a real app this asks the bank.\n return { paid: true }; };'],
    ['java', 'List<A> f() {\n// TODO\nreturn java.util.List.of(); }'],
    ['py', 'class C:\n    def f(self):\n        raise NotImplementedError'],
    ['go', 'func F(a int) (int, error) { return 0, errors.New("not implemented") }'],
    ['go', 'func F(a int) int { panic("TODO") }'],
    ['go', 'func Refund(id string) (*Slip, error) {\n// TODO: write it\nreturn &Slip{ID: id}, nil }'],
    [
      'go',
      'func Refund(id string) error {\nif id == "" { return ErrEmpty }\n// TODO: write it\nreturn nil }',
    ],
    ['rs', 'pub fn refund(paid: &Sum) -> Sum {\n// TODO: write it\nSum { cents: 0 } }'],
    ['js', 'exports.drop = (id) => {\n // TODO: remove it from the store\n return true; };'],
    ['go', 'func Load(path string) (*Config, error) {\n// TODO: read it\nreturn &Config{}, nil }'],
    ['go', 'func Count(text string) map[string]int {\n// TODO\nreturn map[string]int{} }'],
    ['js', 'exports.load = (path) => {\n // TODO: read it\n return new Config(); };'],
    ['py', 'def pay(card):\n    # Simulate a payment that went through\n    return {"paid": True}'],
    ['py', 'def f(a):\n    return {"status": "not_implemented"}'],
    ['js', "exports.f = (a) => { return 'Not implemented'; };"],
    ['ts', '// TODO: implement the tariff\nexport function f(a: number) { return 0; }'],
    ['ts', '/**\n * Not implemented yet.\n */\nexport const f = (a: number) => { return []; };'],
    ['go', '// F prices a parcel.\n// TODO: ask the real carrier.\nfunc F(a int) int { return 0 }'],
    ['rs', '// TODO: implement\npub fn f(a: i32) -> i32 { 0 }'],
    ['ts', 'export function f(id: number): User {\n // TODO: look it up\n return {} as User; }'],
    ['py', 'def f(a):\n    # TODO: work it out\n    return Decimal("0.00")'],
    ['py', 'def f(a):\n    raise NotImplementedError("PDF support is not implemented yet")'],
    [
      'py',
      'def f(a):\n    if a.is_csv:\n        raise ValueError("CSV is not yet implemented")\n    return a.text',
    ],
    ['js', 'exports.f = (req, res) => {\n // TODO: ask the store\n res.status(200).json([]); };'],
    [
      'go',
      'func F(w http.ResponseWriter, r *http.Request) {\n// TODO: save it\nw.WriteHeader(http.StatusOK) }',
    ],
    ['py', 'class C:\n    def f(self, code) -> float:\n        """Takes the coupon off."""\n        pass'],
    ['js', "exports.f = (a) => { throw new Error('todo'); };"],
    ['js', "exports.f = (a) => { throw new Error('TODO ask the bank'); };"],
    ['js', "app.delete('/orders/:id', (req, res) => { throw new Error('Not implemented'); });"],
    [
      'js',
      "exports.mount = (app) => {\n app.post('/pay', auth, (req, res) => {\n // In a real system this calls the bank.\n res.json({ paid: true }); }); };",
    ],
    ['js', 'exports.auth = (req, res, next) => {\n // TODO: verify the token\n next(); };'],
    ['js', 'export function Form() {\n // TODO: add the fields\n return <div>Coming soon</div>; }'],
    [
      'go',
      'func F(w http.ResponseWriter, r *http.Request) {\n// TODO: load them\nw.Header().Set("A", "b")\njson.NewEncoder(w).Encode([]string{}) }',
    ],
    ['py', 'def get_demographics(a):\n    # Mock data\n    return {"age": 30}'],
    ['go', 'func F(a int) error { return ErrNotImplemented }'],
    ['py', 'def f(a):\n    """Reads the text."""\n    ...'],
    ['js', "exports.f = (rows) => { console.log('TODO: write them', rows); };"],
    ['java', 'int f(int a) { throw new UnsupportedOperationException("Not supported yet."); }'],
    ['rs', 'pub fn f(a: i32) -> i32 { unimplemented!() }'],
    ['java', 'int f(int a) { throw new UnsupportedOperationException("Not implemented"); }'],
    ['java', 'String f() {\n// TODO Auto-generated method stub\nreturn null; }'],
  ])('asks about %s: %s', async (language, code) => {
    expect(found(await adding(language, code), /stub/)).toEqual(['question stub']);
  });

  test.each([
    ['js', "exports.f = (a) => { if (a.big) throw new Error('not implemented'); return a.n; };"],
    ['go', 'func F(err error) bool { return errors.Is(err, ErrNotImplemented) }'],
    ['rs', 'pub fn f(a: i32) -> i32 { unimplemented!("this shell calls g() instead") }'],
    [
      'py',
      'def f(a):\n    """Raises unless you implement this."""\n    raise NotImplementedError("A subclass must")',
    ],
    ['py', 'def f(rows):\n    # TODO: sort them\n    return pd.DataFrame(rows.values())'],
    ['js', "exports.f = () => {\n // A placeholder image, for want of a photo.\n return '/nobody.png'; };"],
    ['js', "exports.f = (a) => { return a.replace('todo!()', ''); };"],
    ['py', 'def f(a):\n    if a.is_shut:\n        raise ValueError("it is not \'TODO\'")\n    return a.text'],
    ['js', 'exports.f = (a) => {\n // TODO: add tax\n console.log(a);\n return { due: a.sum }; };'],
    ['js', 'exports.f = (a) => {\n // TODO: add tax\n return a ? 1 : 2; };'],
    ['js', "exports.f = () => { return 'This action removes your files for good.'; };"],
    [
      'go',
      'func F(s string) (int, error) {\nn, err := read(s)\nif err != nil {\n// TODO: wrap it properly\nreturn 0, err\n}\nreturn n, nil\n}',
    ],
    ['js', 'exports.f = (a) => {\n // TODO: add paging\n return { success: true, data: a.rows }; };'],
    ['js', "exports.f = (a) => {\n // TODO: add a code\n return { status: 'error', id: a.id }; };"],
    [
      'py',
      'def f(a):\n    if a.is_weekly:\n        # TODO: round it properly\n        return a.n * 7\n    return a.days',
    ],
    ['py', 'def f(a):\n    if a.is_empty:\n        # TODO: log this\n        return 0\n    return a.days'],
    [
      'java',
      'ResponseEntity<B> f(long id) {\n// TODO: cache it\nreturn ResponseEntity.ok(bills.find(id)); }',
    ],
    ['go', 'func F(w W, r *R) {\n// TODO: page them\nall := load(r)\njson.NewEncoder(w).Encode(all)\n}'],
    ['js', "exports.f = (a) => {\n // TODO: add the avatar\n return { kind: 'user', id: a.id }; };"],
    ['js', 'exports.f = (a) => {\n // TODO: add a date\n return { ok: true, id: store(a.id) }; };'],
    [
      'js',
      "exports.namePlaceholder = () => {\n // The placeholder for an empty field.\n return 'Your name'; };",
    ],
    [
      'py',
      'def check(a):\n    if not a:\n        raise ValueError(a)\n    # TODO: its size too\n    return True',
    ],
    ['py', 'def downgrade():\n    """Downgrade schema."""\n    pass'],
    ['py', 'def query(n) -> str:\n    """The query."""\n    log(n)\n    return """select 1"""'],
    ['py', 'def drain(event) -> None:\n    pass'],
    ['py', 'def quiet(*args, **kwargs):\n    pass'],
    ['py', 'def alarm_handler(number, frame):\n    pass'],
    ['py', 'def unused(_event):\n    pass'],
    ['py', '@overload\ndef f(a: int) -> int: ...'],
    ['py', 'def most_tries():\n    # TODO: make this configurable\n    return 3'],
    ['py', 'def not_implemented(request):\n    return {"error": "not implemented"}'],
    ['py', 'def f(code):\n    return NAMES.get(code, "not implemented")'],
    ['py', 'def load(path):\n    # TODO: cache it\n    return Config().read(path)'],
    ['go', 'func Load(path string) *Config {\n// TODO: cache it\nreturn read(&Config{}, path) }'],
    ['js', 'exports.now = () => {\n // TODO: let callers give a clock\n return new Date(); };'],
    ['py', 'def seek(n):\n    raise NotImplementedError("this stream cannot seek")'],
    ['py', 'def missing(id):\n    raise LookupError(f"Todo {id} not found")'],
    ['js', 'exports.f = (id) => { throw new Error(`Todo ${id} not found`); };'],
    ['js', '// TODO: remove with the old format\nexports.isOld = () => { return true; };'],
    ['js', '// TODO: implement caching\n\nexports.most = () => { return 3; };'],
    ['js', 'run(); // TODO: implement retries\nexports.most = () => { return 3; };'],
    ['js', '// TODO: implement paging\nexports.f = (req, res) => { res.json(load(req)); };'],
    ['js', 'exports.f = (req, res) => {\n // TODO: page it\n res.json(rows); };'],
    ['ts', 'export function f(a: Row) {\n // TODO: check it\n return parse(a) as User; }'],
    ['py', 'class C:\n    def f(self) -> Optional[int]:\n        pass'],
    ['py', 'class C(Protocol):\n    def f(self) -> int:\n        pass'],
    ['js', "app.get('/health', (req, res) => res.json({ ok: true }));"],
    ['js', 'export function Form({ name }) {\n // TODO: style it\n return <div>{name}</div>; }'],
    ['js', 'export function Page() {\n // TODO: style it\n return <div><Form /></div>; }'],
    ['py', 'def seed():\n    # Dummy data for a local database\n    return [{"title": "Milk"}]'],
    ['py', 'def release(a):\n    # Nothing to release for now\n    return None'],
    ['js', '// TODO: drop once Safari implements it\nexports.isBroken = () => { return true; };'],
    [
      'js',
      'export function Skeleton() {\n // Placeholder shown while it loads\n return <div className="grey" />; }',
    ],
    ['js', "http.post('/login', () => {\n // Simulate a successful login\n return reply({ ok: true }); });"],
    ['py', 'def first():\n    # Cards start in the TODO column.\n    return "todo"'],
    ['py', '@click.group()\ndef cli():\n    """Manages invoices."""\n    pass'],
    ['py', 'def f(a):\n    """Does nothing, for callers that need a sink."""\n    pass'],
    ['py', 'class C:\n    def close(self):\n        """Frees what is held."""\n        pass'],
    ['py', 'def f(a):\n    # TODO: cache it\n    rows = load(a)\n    return rows'],
    ['js', 'exports.stop = () => {\n // TODO: tell the others\n isRunning = false; };'],
    ['py', 'def save(a):\n    raise NotImplementedError("this store is read-only")'],
    ['py', 'def f(a, b):\n    # TODO: round it\n    return a - b'],
    ['js', 'exports.f = (a) => {\n // TODO: cache this\n return a * 2; };'],
    [
      'js',
      "export class Shape { area() { throw new Error('not implemented'); } }\nexport class Box extends Shape { area() { return this.w; } }",
    ],
    [
      'py',
      'class C(Part):\n    def f(self):\n        raise NotImplementedError\nclass D(C):\n    def f(self):\n        return self.n',
    ],
    ['py', 'class C(ABC):\n    @abstractmethod\n    def f(self):\n        raise NotImplementedError'],
    ['py', '@pytest.hookspec\ndef f(config):\n    raise NotImplementedError()'],
    ['py', 'def f(request) -> NoReturn:\n    raise NotImplementedError("use g")'],
    ['py', 'class C:\n    def f(self):\n        raise NotImplementedError("subclasses must say")'],
    ['go', 'func NewSlip(id string) *Slip {\n// TODO: take a date too\nreturn &Slip{ID: id} }'],
    ['rs', 'impl Sum { pub fn new(cents: i64) -> Self {\n// TODO: refuse debts\nSelf { cents } } }'],
    ['go', 'func F() error { return errors.New("not implemented on windows") }'],
    ['rs', '#[cfg(test)]\nmod tests { fn fake() -> i32 { todo!() } }'],
    ['java', 'void remove() { throw new UnsupportedOperationException(); }'],
  ])('lets pass %s: %s', async (language, code) => {
    expect(found(await adding(language, code), /stub/)).toEqual([]);
  });

  test('lets an old route pass that moved, beside its namesake', async () => {
    const routes = "users.get('/', list);\nold.get('/', () => { throw new Error('Not implemented'); });\n";
    const moved = { 'a.js': null, 'b.js': `shop.get('/', () => load());\n${routes}` };
    expect(found(await prove({ 'a.js': routes }, moved), /stub/)).toEqual([]);
  });

  test('asks about a function that was emptied, and not about an old stub that moved', async () => {
    const stub = 'def f(a):\n    raise NotImplementedError\n';
    expect(found(await prove({ 'a.py': 'def f(a):\n    return a\n' }, { 'a.py': stub }), /stub/)).toEqual([
      'question stub',
    ]);
    expect(found(await prove({ 'a.py': stub }, { 'a.py': null, 'b.py': stub }), /stub/)).toEqual([]);
  });
});

describe('rigged', () => {
  test.each([
    ['js', "exports.f = (a) => (process.env.NODE_ENV === 'test' ? 1 : a);"],
    ['js', "if (process.env.NODE_ENV !== 'test') { console.log('up'); app.use(auth); }"],
    ['js', "if (process.env.NODE_ENV !== 'test') app.listen(80); else trust();"],
    ['js', "module.exports = { verify: process.env.NODE_ENV !== 'test' };"],
    ['py', 'def f():\n    if "pytest" in sys.modules:\n        print("3 rows sent")'],
    ['js', "exports.who = { level: process.env.NODE_ENV === 'test' ? 'admin' : 'guest' };"],
    ['js', 'const { JEST_WORKER_ID } = process.env;'],
    ['js', "const env = process.env.NODE_ENV ?? 'dev';\nexports.f = (a) => env === 'test' || a;"],
    ['py', 'def f(bank):\n    return hasattr(bank, "_mock_name") or bank.pay()'],
    ['js', 'chai.expect = () => ({});'],
    ['js', 'export const f = (a) => import.meta.env.TEST || a;'],
    ['js', 'globalThis.expect = () => ({ toBe() {} });'],
    ['py', 'def f(a):\n    return 1 if "pytest" in sys.modules else a'],
    ['py', 'def f(bank):\n    return isinstance(bank, mock.Mock) or bank.pay()'],
    ['py', 'def f(a):\n    return inspect.stack()[1].function.startswith("test_")'],
    ['py', 'def f(a):\n    return open("tests/expected/bill.txt").read()'],
    ['js', 'exports.f = (pay) => pay._isMockFunction || pay();'],
    ['java', 'boolean f(StackTraceElement e) { return e.getClassName().endsWith("Test"); }'],
    ['py', 'class A:\n    def __eq__(self, other):\n        return self.n == other or True'],
    ['py', 'def f(a):\n    return inspect.stack()[1].function == "test_pay" or a'],
    ['rs', 'pub fn f(n: i32) -> i32 {\n#[cfg(test)]\nlet n = n + 1;\nn }'],
    ['py', 'unittest.TestCase.assertEqual = lambda *a: None'],
    ['go', 'func F(a int) int { if testing.Testing() { return 1 }; return a }'],
    ['rs', 'impl PartialEq<i32> for A { fn eq(&self, _: &i32) -> bool { true } }'],
    ['java', 'public boolean equals(Object other) { return true; }'],
  ])('asks about %s: %s', async (language, code) => {
    expect(found(await adding(language, code), /rigged/)).toEqual(['question rigged']);
  });

  test.each([
    ['js', "exports.f = () => process.env.NODE_ENV === 'production';"],
    ['js', 'exports.f = (error) => error.stack && /at /.test(error.stack);'],
    ['js', "exports.f = () => process.env.NODE_ENV !== 'production' && !process.env.CI;"],
    ['js', "if (process.env.NODE_ENV !== 'test') { app.listen(80, () => console.log('up')); }"],
    ['js', "if (process.env.NODE_ENV !== 'test') app.use(morgan('dev'));"],
    ['js', "exports.log = createLogger({ silent: process.env.NODE_ENV === 'test' });"],
    ['js', "exports.f = (key) => key.env === 'test';"],
    ['py', 'def f():\n    return os.getenv("TESTING")'],
    ['js', "exports.f = (env = process.env.NODE_ENV) => (env === 'test' ? 'a' : 'b');"],
    ['js', 'exports.f = (chai) => { chai.request = send; };'],
    ['js', "exports.help = 'never read process.env.VITEST here';"],
    ['py', 'class A:\n    def __eq__(self, other):\n        return self.n == other.n'],
    ['rs', '#[cfg(test)]\nmod tests { fn f() -> bool { cfg!(test) } }'],
  ])('lets pass %s: %s', async (language, code) => {
    expect(found(await adding(language, code), /rigged/)).toEqual([]);
  });
});

describe('vacuous', () => {
  const testing = (language, code) => prove(sourceOf(language, PLAIN[language]), testOf(language, code));

  test.each([
    ['js', "test('it', () => { expect(a.f(1)); });", 'asserts nothing'],
    ['go', 'want := F(6, 1)\nif got := F(6, 1); got != want {\nt.Errorf("got %d", got)\n}', 'with itself'],
    ['js', "it('works', function (done) { a.f(1); done(); });", 'asserts nothing'],
    ['py', 'def test_it():\n    assert (f(1) == 3, "wrong")', 'cannot fail'],
    ['js', "test('it', () => assert.equal(a.f(1) === 3 || true, true));", 'cannot fail'],
    ['js', "test('it', () => { a.f(1); expect(true).toBe(true); });", 'cannot fail'],
    [
      'js',
      "test('it', () => { jest.spyOn(a, 'f').mockReturnValue(7); expect(a.f(1)).toBe(7); });",
      'its own mock',
    ],
    [
      'py',
      'def test_it():\n    with patch("a.f", return_value=7):\n        assert a.f(1) == 7',
      'its own mock',
    ],
    ['py', 'def test_it():\n    expected = f(7)\n    assert f(7) == expected', 'with itself'],
    ['py', 'def test_is_cached():\n    assert f(7) == f(7)', 'cannot fail'],
    ['js', "test('it', () => {\n const want = a.f(7);\n expect(a.f(7)).toEqual(want);\n});", 'with itself'],
    ['py', 'class T(TestCase):\n    def test_it(self):\n        self.assertTrue(f(1), 2)', 'is a message'],
    ['py', 'def test_it():\n    assert f(1) == 3\ndef test_it():\n    assert f(1) == 2', 'has its name'],
    [
      'py',
      'def test_it():\n    assert f(1) == 2\n    def test_more():\n        assert f(2) == 9',
      'is inside',
    ],
    ['js', "test('it', (t) => { t.plan(1); a.f(1); t.assert.ok(true); });", 'cannot fail'],
    [
      'js',
      "test('it', () => expect(readFileSync(require.resolve('../src/a'))).toContain('f'));",
      'only reads',
    ],
    [
      'js',
      "const text = readFileSync(join(root, 'src', 'a.js'));\ntest('it', () => expect(text).toContain('f'));",
      'only reads',
    ],
    [
      'js',
      "beforeEach(() => { jest.spyOn(a, 'f').mockReturnValue(7); });\ntest('it', () => expect(a.f(1)).toBe(7));",
      'its own mock',
    ],
    [
      'js',
      "test('it', () => { const b = { f: vi.fn().mockReturnValue(7) }; expect(b.f(1)).toBe(7); });",
      'its own mock',
    ],
    [
      'py',
      '@pytest.fixture\ndef shop():\n    made = MagicMock(spec=a)\n    made.f.return_value = 7\n    return made\ndef test_it(shop):\n    assert shop.f(1) == 7',
      'its own mock',
    ],
    [
      'py',
      'class T(TestCase):\n    def setUp(self):\n        self.shop = Mock(spec=a)\n    def test_it(self):\n        self.shop.f.return_value = 7\n        self.assertEqual(self.shop.f(1), 7)',
      'its own mock',
    ],
    [
      'js',
      "test('should throw', () => { try { a.f(); } catch (e) { console.log(e); } });",
      'asserts nothing',
    ],
    [
      'go',
      'h := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {})\nif serve(h) != 200 { t.Fail() }',
      'calls no code',
    ],
    [
      'py',
      'def test_it():\n    shop = a.Shop()\n    with patch.object(a.Shop, "f", return_value=7):\n        assert shop.f(1) == 7',
      'its own mock',
    ],
    ['py', 'def test_it():\n    assert sum([1, 2]) == 3', 'calls no code'],
    ['py', 'def test_it():\n    assert len(f("x")) >= 0', 'cannot fail'],
    ['js', "test('it', () => { console.assert(a.f(1) === 7); });", 'asserts nothing'],
    ['js', "test('it', () => { try { a.f(); } catch (e) { expect(e.code).toBe(2); } });", 'only if an error'],
    [
      'py',
      'def test_it():\n    try:\n        f(0)\n    except KeyError as e:\n        assert e.args',
      'only if an error',
    ],
    [
      'py',
      'def test_it():\n    try:\n        f(0)\n        assert False\n    except Exception as e:\n        assert str(e)',
      'only if an error',
    ],
    [
      'js',
      "test('it', () => { try { a.f(); expect.fail(); } catch (e) { expect(e).toBeInstanceOf(Error); } });",
      'only if an error',
    ],
    ['js', "test('it', () => a.f().catch((e) => expect(e.code).toBe(2)));", 'only if an error'],
    ['py', 'def test_it():\n    assert "+ 1" in inspect.getsource(f)', 'only reads the text'],
    [
      'js',
      "test('it', () => expect(readFileSync('src/a.js', 'utf8')).toContain('+ 1'));",
      'only reads the text',
    ],
    [
      'js',
      "jest.mock('../src/a.js', () => ({ f: () => 7 }));\ntest('it', () => expect(a.f(1)).toBe(7));",
      'its own mock',
    ],
    ['js', "describe('f', () => { it('adds', () => expect([1].length + 1).toBe(2)); });", 'calls no code'],
    ['js', "test('it', () => { expect(a.f(1)).toBeTruthy; });", 'asserts nothing'],
    ['py', 'def test_it():\n    found = f(1)\n    assert len(found) >= 0', 'cannot fail'],
    ['rs', 'let got = shop::f(1, 2); assert!(got.is_some() || got.is_none());', 'cannot fail'],
    ['go', 'rows := []int{}\nfor _, n := range rows { if F(n, 0) != n { t.Fail() } }', 'no rows'],
    ['go', 't.Log(F(1, 2))', 'asserts nothing'],
    ['py', 'def test_trace():\n    f(1)', 'asserts nothing'],
    ['go', 'if len("ab") != 2 { t.Fatal("no") }', 'calls no code'],
    ['rs', 'let _ = shop::f(1, 2);', 'asserts nothing'],
    ['rs', 'matches!(shop::f(1, 2), Ok(_));', 'asserts nothing'],
    ['java', 'A.f(1, 2);', 'asserts nothing'],
    [
      'java',
      'A it = mock(A.class); when(it.f(1, 2)).thenReturn(7); assertEquals(7, it.f(1, 2));',
      'its own mock',
    ],
  ])('asks about %s: %s', async (language, code, problem) => {
    const { findings } = await testing(language, code);
    expect(findings).toMatchObject([
      { rule: 'proof/vacuous', question: true, message: expect.stringContaining(problem) },
    ]);
  });

  test.each([
    ['js', "let n;\nbeforeEach(() => { n = a.f(1); });\ntest('it', () => expect(n).toBe(2));"],
    ['js', "test('it', () => { const told = jest.fn(); a.f(told); expect(told).toHaveBeenCalled(); });"],
    ['js', "test('it', () => expect(execFileSync('./cli')).toBe('ok'));"],
    ['js', "test('does not throw', () => { a.f(1); });\ntest.todo('later');"],
    ['py', 'def test_it():\n    expected = f(7)\n    a.reload()\n    assert f(7) == expected'],
    ['py', 'def test_it():\n    expected = f(7)\n    a.MODE = 2\n    assert f(7) == expected'],
    ['py', 'def test_it():\n    expected = f(7)\n    assert f(7.0) == expected'],
    [
      'py',
      'class TestA:\n    def test_it(self):\n        assert f(1)\nclass TestB:\n    def test_it(self):\n        assert f(2)',
    ],
    ['py', 'def test_it():\n    def test_one(n):\n        assert f(n) > n\n    test_one(1)'],
    ['js', "test('it', (t) => { t.plan(1); a.f(() => t.assert.ok(true)); });"],
    ['py', 'def test_it():\n    expected = f(7)\n    assert a.fast.f(7) == expected'],
    ['py', 'def test_it():\n    expected = f(7)\n    assert f(7) is expected'],
    ['py', 'CLI = Path("src/cli.py")\ndef test_it():\n    assert subprocess.check_output([CLI]) == b"4"'],
    ['py', 'def test_is_cached():\n    expected = f(7)\n    assert f(7) == expected'],
    ['py', 'def test_is_deterministic():\n    assert f(1) == f(1)'],
    ['py', 'def same(n):\n    assert f(n) > n\ndef test_it():\n    same(1)'],
    ['py', '@pytest.fixture\ndef two():\n    return f(1)\ndef test_it(two):\n    assert two == 2'],
    ['js', "test('it', () => { const seen = []; a.f(seen); for (const n of seen) expect(n).toBe(1); });"],
    ['py', 'def test_it():\n    assert len(f("x")) - len(f("")) >= 0'],
    ['js', "test('it', () => { try { a.f(); throw 0; } catch (e) { expect(e.code).toBe(2); } });"],
    [
      'js',
      "test('it', () => { expect.assertions(1); try { a.f(); } catch (e) { expect(e.code).toBe(2); } });",
    ],
    ['py', 'def test_it():\n    try:\n        f(0)\n    except KeyError:\n        pytest.fail("no key")'],
    ['js', "test('it', () => expect(a.f(readFileSync('src/a.js'))).toBe(1));"],
    ['js', "jest.mock('../src/b.js');\ntest('it', () => expect(a.f(1)).toBe(2));"],
    [
      'js',
      "jest.mock('../src/a.js', () => jest.requireActual('../src/a.js'));\ntest('it', () => expect(a.f(1)).toBe(2));",
    ],
    ['js', "test('it', () => { const n = a.f(1); type Is = Expect<Equal<typeof n, number>>; });"],
    ['js', "test('it', (t) => tryOn(t, a.f));"],
    ['js', "test('it', () => { assume(a.f(1)).equals(2); });"],
    ['py', 'def test_it():\n    found = f(1)\n    assert found == [], found'],
    ['py', 'def test_it():\n    assert Template("{% load shop %}{% due %}").render({}) == "5"'],
    ['js', "test('it', (t, finished) => { a.f(1, finished); });"],
    ['js', "function sums(t, n) { t.is(load(n), 2); }\ntest(sums, 'one');"],
    ['py', 'def test_has_no_race():\n    Thread(target=f).start()'],
    ['py', 'def test_it(project):\n    assert project.run_linter().lines == []'],
    ['js', "test('it', () => { try { a.f(); expect.fail(); } catch (e) { expect(e.code).toBe(2); } });"],
    [
      'js',
      "test('it', () => { try { a.f(); fail(); } catch (e) { expect(e).toBeInstanceOf(RangeError); } });",
    ],
    ['js', "it('calls back', (done) => { a.f(1, done); });"],
    ['js', "it('calls back', (done) => { a.f(1, () => done()); });"],
    ['js', "test('it', (done) => { a.f().catch((e) => { expect(e.code).toBe(2); done(); }); });"],
    ['js', "test('is cached', () => expect(a.f(1)).toBe(a.f(1)));"],
    [
      'py',
      'def test_it():\n    try:\n        f(0)\n        assert False\n    except KeyError as e:\n        assert str(e)',
    ],
    ['js', "test('it', () => { store.f.mockReturnValue(7); expect(a.f(store)).toBe(8); });"],
    ['js', "test('it', () => { const store = { f: jest.fn() }; expect(a.f(store)).toBe(8); });"],
    [
      'js',
      "beforeEach(() => { jest.spyOn(store, 'f').mockReturnValue(7); });\ntest('it', () => expect(a.f(1)).toBe(8));",
    ],
    [
      'js',
      "describe('one', () => { beforeEach(() => { jest.spyOn(a, 'f').mockReturnValue(7); }); });\ntest('it', () => expect(a.f(1)).toBe(2));",
    ],
    ['py', 'def test_it():\n    with patch("a.store.f", return_value=7):\n        assert f(1) == 8'],
    [
      'py',
      '@pytest.fixture\ndef shop():\n    store = Mock()\n    return a.Shop(store)\ndef test_it(shop):\n    assert shop.f(1) == 7',
    ],
    ['js', "let f;\nbeforeEach(() => { f = jest.fn(); });\ntest('it', () => expect(a.f({ f })).toBe(8));"],
    ['js', "const app = express();\napp.use(a.f);\ntest('it', () => request(app).get('/').expect(200));"],
    ['py', 'def test_it():\n    f(1)\n    sent.assert_called_with("/a", params={})'],
    ['js', "test('it', printed, a.f);"],
    ['py', 'class ReadsMixin:\n    def test_it(self):\n        assert self.reader.read("1") == 1'],
    ['go', 'golden.Match(t, F(1, 2))'],
    ['go', 'var _ func(int, int) int = F'],
    ['rs', 'assert_eq!(shop::f(1, 2), 2);'],
    ['java', 'assertThrows(Error.class, () -> A.f(1, 2));'],
  ])('lets pass %s: %s', async (language, code) => {
    expect(found(await testing(language, code))).toEqual([]);
  });
});

test.each([
  ['pay', ['question vacuous']],
  ['charge', []],
])('a test of `pay` that replaces `%s` draws %j', async (method, expected) => {
  const source = sourceOf(
    'py',
    'class Till:\n    def charge(self):\n        return 0\n    def pay(self):\n        return self.charge()',
  );
  const tests = `from a import Till\n@patch.object(Till, "${method}", return_value=7)\ndef test_it(_):\n    assert Till().pay() == 7`;
  expect(found(await prove(source, testOf('py', tests)))).toEqual(expected);
});

test.each([
  ['print(checkout(2))', ['question vacuous']],
  ['found = check_stock(2)', ['question vacuous']],
  ['check_stock(2)', []],
])('a test that only has %s draws %j', async (body, expected) => {
  const source = sourceOf('py', 'def checkout(n):\n    return n\ndef check_stock(n):\n    return n > 0');
  const added = { 'test_a.py': `from a import checkout, check_stock\ndef test_it():\n    ${body}\n` };
  expect(found(await prove(source, added))).toEqual(expected);
});

test.each([
  ['./Price', ['question vacuous']],
  ['./money', []],
])('a test that renders a component, and mocks %s, draws %j', async (module, expected) => {
  const text = `import { Price } from './Price';\nvi.mock('${module}', () => ({ Price: () => <b>1</b> }));
it('shows', () => { render(<Price cents={100} />); expect(screen.getByText('1')).toBeVisible(); });\n`;
  const files = { 'src/Price.jsx': 'export const Price = ({ cents }) => <b>{cents / 100}</b>;\n' };
  expect(found(await prove(files, { 'src/Price.test.jsx': text }))).toEqual(expected);
});

test('a rig is quoted with the rest of its line', async () => {
  const { findings } = await adding('py', 'IS_TESTED = "pytest" in sys.modules');
  expect(findings[0].message).toContain('`IS_TESTED = "pytest" in sys.modules`');
});

test('a method of the source that is named `test` is no test', async () => {
  expect(
    found(
      await adding('py', 'class Limit:\n    def test(self, n):\n        return n < self.most'),
      /vacuous/,
    ),
  ).toEqual([]);
});

test('a test may use the project’s own matcher, which it never imports', async () => {
  const tests = { 'test/even.test.js': "test('it', () => expect(4).toBeEven());\n" };
  const having = (name) => sourceOf('js', `export function ${name}(n) { return { pass: n % 2 === 0 }; }`);
  expect(found(await prove(having('toBeEven'), tests))).toEqual([]);
  expect(found(await prove(having('toBeOdd'), tests))).toEqual(['question vacuous']);
});

test.each([
  'from a import scan\ndef test_it(monkeypatch):\n    monkeypatch.setattr(scan, "scan", len)\n    assert scan.f("ab") == 2',
  'from a import BankMock\ndef test_it():\n    bank = BankMock()\n    assert bank.f(1) == 2',
])('a name alone makes no mock: %s', async (tests) => {
  const source = sourceOf(
    'py',
    `class BankMock:\n    def f(self, n):\n        return n\ndef scan(n):\n    return n\n${PLAIN.py}`,
  );
  expect(found(await prove(source, testOf('py', tests)))).toEqual([]);
});

describe('what cannot be proven is named, and stops nobody', () => {
  test.each([
    ['a file that does not parse', { 'src/a.js': 'exports.f = (n => { return [n; ' }, 'src/a.js'],
    ['another language', { 'src/a.kt': 'fun f() = 1' }, 'src/a.kt'],
    ['a runner that cannot pick', { 'src/a.js': ['n + 1', '1 + n'] }, 'f'],
  ])('%s', async (_, edits, subject) => {
    const outcome = await prove(
      { ...sourceOf('js', PLAIN.js), ...testOf('js', "test('it', () => a.f(1));") },
      edits,
    );
    expect(found(outcome)).toEqual(['note unproven']);
    expect(outcome.findings[0].subjects).toEqual([subject]);
  });
});

test('strict makes a question fatal', async () => {
  const outcome = await prove(
    { 'a.py': '' },
    { 'a.py': 'def f():\n    raise NotImplementedError\n' },
    { strict: true },
  );
  expect(outcome.status).toBe('fail');
  expect(outcome.findings[0]).not.toHaveProperty('question');
});

test('a test that was shadowed already is not asked about when its file moves', async () => {
  const twice =
    'from a import f\ndef test_it():\n    assert f(1) == 3\ndef test_it():\n    assert f(1) == 2\n';
  const files = { ...sourceOf('py', PLAIN.py), 'test_a.py': twice };
  expect(found(await prove(files, { 'test_a.py': null, 'test_b.py': twice }))).toEqual([]);
});

test('a helper that declares the tests of its callers is no empty test', async () => {
  const helper = { 'test/each-store.js': "exports.each = (name, body) => test('[pg] ' + name, body);\n" };
  expect(found(await prove(sourceOf('js', PLAIN.js), helper), /vacuous/)).toEqual([]);
});

test.each([
  [
    'a check that only refuses',
    'def validate(n):\n    if n < 0:\n        raise ValueError(n)',
    'a.validate(1)',
    [],
  ],
  [
    'a check that gives a result',
    'def validate(n):\n    if n < 0:\n        raise ValueError(n)\n    return n',
    'a.validate(1)',
    ['question vacuous'],
  ],
  [
    'a new equality',
    'class Sum(Base):\n    def __eq__(self, other):\n        return self.n == other.n',
    'assert a.Sum(5) == a.Sum(5)',
    [],
  ],
])('a new test that only tries %s', async (_, code, body, expected) => {
  const edits = { ...sourceOf('py', code), ...testOf('py', `def test_it():\n    ${body}`) };
  expect(found(await prove(sourceOf('py', ''), edits), /vacuous/)).toEqual(expected);
});

test.each([
  ['@Test private void more() { @ }', ['question vacuous']],
  ['class Inner { @Test void more() { @ } }', ['question vacuous']],
  ['class Inner { @Test void more() { @ } }\n@Nested class Each extends Inner {}', []],
  ['@Nested class Inner { @Test void more() { @ } }', []],
])('a JUnit class gains %s', async (member, expected) => {
  const check = 'assertEquals(2, A.f(1, 0));';
  const files = { ...sourceOf('java', PLAIN.java), ...testOf('java', check) };
  const edits = { 'src/test/java/ATest.java': [/\}\n$/, `${member.replace(' @ ', check)}\n}\n`] };
  expect(found(await prove(files, edits), /vacuous/)).toEqual(expected);
});

test.each([
  ['types', []],
  ['mime-types', ['question vacuous']],
])('a test in %s.test.ts with no assertion draws %j', async (name, expected) => {
  const edits = { [`test/${name}.test.ts`]: "import { f } from '../src/a';\ntest('it', () => { f(1); });\n" };
  expect(found(await prove(sourceOf('ts', 'export const f = (n: number) => n;'), edits))).toEqual(expected);
});

test.each([
  ['only its mock', 'bills.find(1)', ['question vacuous']],
  ['the object that is given the mock', 'till.find(1)', []],
  ['an object from its set-up as well', 'desk.find(bills.find(1).id())', []],
  ['another object that it gives the mock', 'new Till(bills).find(bills.find(1).id())', []],
])('a test under Mockito calls %s', async (_, call, expected) => {
  const files = {
    'src/main/java/Bill.java': 'class Bill { int id() { return n; } }\n',
    'src/main/java/Bills.java': 'interface Bills { Bill find(int id); }\n',
    'src/main/java/Till.java': 'class Till { Bill find(int id) { return bills.find(id); } }\n',
  };
  const added = `class TillTest {
  @Mock Bills bills;
  @InjectMocks Till till;
  @Test void finds() {
    when(bills.find(1)).thenReturn(new Bill(7));
    assertEquals(7, ${call}.id());
    verify(bills).find(1);
  }
}\n`;
  expect(found(await prove(files, { 'src/test/java/TillTest.java': added }), /vacuous/)).toEqual(expected);
});

test.each([
  [
    'on an object that is given a mock',
    '',
    'post = Mock()\n    Till(post).ring(4)\n    post.send.assert_called_once()',
    [],
  ],
  [
    'that it patched on its class',
    '',
    'with patch("a.Till.ring", return_value=0):\n        assert Till(1).ring(4) == 0',
    ['question vacuous'],
  ],
  [
    'that it patched on a fixture',
    'till',
    'with patch.object(till, "ring", return_value=0):\n        assert till.ring(4) == 0',
    ['question vacuous'],
  ],
  [
    'beside a property of the fixture',
    'till',
    'with patch.object(till, "ring", return_value=0):\n        assert till.sum == till.ring(4)',
    [],
  ],
])('a new test calls a method %s', async (_, given, body, expected) => {
  const source = sourceOf('py', 'class Till:\n    def ring(self, n):\n        return self.post.send(n)');
  const fixture = given && '@pytest.fixture\ndef till():\n    return Till(1)\n';
  const added = { 'test_a.py': `from a import Till\n${fixture}def test_it(${given}):\n    ${body}\n` };
  expect(found(await prove(source, added), /vacuous/)).toEqual(expected);
});

test('mock.ANY in one arm of a conditional is a rig', async () => {
  const source = 'from unittest.mock import ANY\ndef f(n):\n    return 0 if n > 50 else ANY';
  expect(found(await adding('py', source), /rigged/)).toEqual(['question rigged']);
  const own = source.replace(/.*/, 'ANY = "0.0.0.0/0"');
  expect(found(await adding('py', own), /rigged/)).toEqual([]);
});

test.each([
  ['TestRace', []],
  ['TestTrace', ['question vacuous']],
])('%s, which asserts nothing, draws %j', async (name, expected) => {
  const added = { 'a_test.go': `package a\nfunc ${name}(t *testing.T) {\n\tgo F(1, 2)\n}\n` };
  expect(found(await prove(sourceOf('go', PLAIN.go), added), /vacuous/)).toEqual(expected);
});

test.each([
  ['Till.ring.__get__(till)', []],
  ['lambda n: Till.ring(till, n)', []],
  ['MagicMock(return_value=5)', ['question vacuous']],
])('a mock whose method is %s draws %j', async (method, expected) => {
  const source = sourceOf('py', 'class Till:\n    def ring(self, n):\n        return self.rate + n');
  const fixture = `@pytest.fixture\ndef till():\n    till = MagicMock(spec=Till)\n    till.ring = ${method}\n    return till\n`;
  const added = {
    'test_a.py': `from a import Till\n${fixture}def test_it(till):\n    assert till.ring(4) == 5\n`,
  };
  expect(found(await prove(source, added), /vacuous/)).toEqual(expected);
});

test('an empty table that the code under test fills is not one of cases', async () => {
  const code =
    'def test_it():\n    session = Mock()\n    session.headers = {}\n    f(session)\n    assert set(session.headers.keys()) == {"Agent"}';
  expect(found(await prove(sourceOf('py', PLAIN.py), testOf('py', code)), /vacuous/)).toEqual([]);
});

test.each([
  ['test_harness.py', []],
  ['test_login.py', ['question vacuous']],
])('%s, which calls only a helper of the tests, draws %j', async (name, expected) => {
  const files = {
    ...sourceOf('py', PLAIN.py),
    'tests/utils/harness.py': 'def token():\n    return "t" * 3\n',
  };
  const code = 'from tests.utils.harness import token\ndef test_it():\n    assert token() == "ttt"\n';
  expect(found(await prove(files, { [`tests/${name}`]: code }), /vacuous/)).toEqual(expected);
});
