// False alarms and recall of `gatebench scan`, beside gitleaks and secretlint on the same files.
// Usage: node scripts/policy/measure.mjs DIR [TOOL...]
// DIR is a scratch folder outside any repository. Needs npm, pip, Go (for gitleaks) and the built app.
// Each tool's findings are kept in DIR/TOOL.json; name a tool to run it again.
import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drawer, NUMBERS, SECRETS } from '../../packages/policy/test/samples.js';

const list = (text) => text.split(/\s+/);
/** The rules were tuned on these, so their files are left out of the figure. */
const TUNING = {
  npm: list(`@angular/core@18.0.4 @aws-sdk/client-s3@3.600.0 @azure/identity@4.2.1
    @babel/preset-env@7.24.7 @google-cloud/storage@7.11.2 @mui/material@5.15.20
    @octokit/rest@20.1.1 @sendgrid/mail@8.1.3 @sentry/node@8.11.0 @slack/web-api@7.1.0
    antd@5.18.3 axios@1.7.2 core-js@3.37.1 d3@7.9.0 date-fns@3.6.0 discord.js@14.15.3
    eslint@8.57.0 express@4.19.2 fastify@4.28.0 firebase-admin@12.2.0 ioredis@5.4.1 jose@5.4.1
    jsonwebtoken@9.0.2 knex@3.1.0 lodash@4.17.21 moment@2.30.1 mongoose@8.4.3 mysql2@3.10.1
    node-forge@1.3.1 nodemailer@6.9.14 openai@4.52.0 passport@0.7.0 pg@8.12.0 plaid@25.0.0
    ramda@0.30.1 react-dom@18.3.1 rxjs@7.8.1 sequelize@6.37.3 square@37.1.0 ssh2@1.15.0
    stripe@15.12.0 twilio@5.1.1 typeorm@0.3.20 validator@13.12.0 vue@3.4.29`),
  pypi: list(`aiohttp==3.9.5 ansible-core==2.17.1 apache-libcloud==3.8.0 authlib==1.3.1
    azure-storage-blob==12.20.0 boto3==1.34.131 botocore==1.34.131 celery==5.4.0
    cryptography==42.0.8 django==5.0.6 djangorestframework==3.15.2 docker==7.1.0
    elasticsearch==8.14.0 flask==3.0.3 google-auth==2.30.0 httpx==0.27.0 huggingface-hub==0.23.4
    jupyter-server==2.14.1 kubernetes==30.1.0 langchain-community==0.2.5 networkx==3.3
    oauthlib==3.2.2 pandas==2.2.3 paramiko==3.4.0 pygithub==2.3.0 pygments==2.18.0 pyjwt==2.8.0
    pymongo==4.7.3 python-gitlab==4.6.0 redis==5.0.6 requests==2.32.3 scikit-learn==1.5.0
    scrapy==2.11.2 sphinx==7.3.7 sqlalchemy==2.0.31 stripe==10.1.0 sympy==1.12.1 tornado==6.4.1
    twisted==24.3.0 wagtail==6.1.2`),
};
/** The figure is taken on these. For a figure on code that no rule has seen, move them up and pick others. */
const MEASURED = {
  npm: list(`@apollo/server@4.10.4 @elastic/elasticsearch@8.14.0 @nestjs/core@10.3.9
    @supabase/supabase-js@2.43.4 amqplib@0.10.4 auth0@4.4.0 braintree@3.23.0 ethers@6.13.0
    jest@29.7.0 kafkajs@2.2.4 mssql@10.0.2 next@14.2.4 puppeteer-core@22.11.0 socket.io@4.7.5
    three@0.165.0`),
  pypi: list(`alembic==1.13.1 django-allauth==0.63.3 dulwich==0.22.1 fastapi==0.111.0 gitpython==3.1.43
    hvac==2.3.0 ipython==8.25.0 kombu==5.3.7 matplotlib==3.9.0 mlflow==2.14.1
    openstacksdk==3.2.0 psycopg==3.1.19 slack-sdk==3.30.0 transformers==4.41.2 twine==5.1.0`),
};
const RELEASED_BEFORE = '2024-07-01';
const SECRETLINT = ['secretlint@11.7.1', '@secretlint/secretlint-rule-preset-recommend@11.7.1'];
const GITLEAKS = 'github.com/zricethezav/gitleaks/v8@v8.28.0';
const SETTINGS = {
  js: (value) => `const value = \`${value}\`;\n`,
  py: (value) => `connect("""${value}""")\n`,
  json: (value) => `{ "value": ${JSON.stringify(value)} }\n`,
  yaml: (value) => `value: |\n${value.replace(/^/gm, '  ')}\n`,
  md: (value) => `Use ${value} for now.\n`,
};

const [given, ...again] = process.argv.slice(2);
if (!given) throw new Error('usage: node scripts/policy/measure.mjs DIR [TOOL...]');
const dir = resolve(given);
const files = join(dir, 'files');

/** A scanner exits 1 when it finds something. */
const SCANNER = { exits: [0, 1] };

function run(cwd, argv, { env = {}, exits = [0] } = {}) {
  mkdirSync(cwd, { recursive: true });
  const options = {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 30,
  };
  const { status, stdout, error } = spawnSync(argv[0], argv.slice(1), options);
  if (error || !exits.includes(status)) throw error ?? new Error(`${argv[0]} ended with ${status}`);
  return stdout.toString();
}

const npmInstall = (cwd, names) =>
  run(cwd, ['npm', 'install', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-bin-links', ...names]);
const filesIn = (folder, from = files) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(from, join(entry.parentPath, entry.name)));

const digestOf = (file) => hash('sha256', readFileSync(file));

/**
 * Leaves out every file whose bytes were seen before. Each tool skips folders named node_modules or obeys
 * ignore files, so a corpus has neither.
 */
function installCorpus({ npm, pypi }, target, seen = new Set()) {
  const staging = join(dir, 'staging');
  rmSync(staging, { recursive: true, force: true });
  npmInstall(staging, ['--before', RELEASED_BEFORE, ...npm]);
  run(staging, ['pip', 'install', '--quiet', '--no-compile', '--no-deps', '--target', 'pypi', ...pypi]);
  for (const path of filesIn(staging, staging).sort()) {
    const digest = digestOf(join(staging, path));
    const isInstallers = /^package.*json$|\.package-lock\.json$/.test(path);
    if (seen.has(digest) || isInstallers || path.endsWith('/.gitignore')) continue;
    seen.add(digest);
    const file = join(target, path.replaceAll('node_modules', 'npm'));
    mkdirSync(dirname(file), { recursive: true });
    renameSync(join(staging, path), file);
  }
  rmSync(staging, { recursive: true });
}

/** One value a file, in five settings, with no telling name around it unless its format has none of its own. */
function plant() {
  const makers = [
    ...Object.entries(SECRETS).map(([rule, make]) => ['secrets', rule, make]),
    ...Object.entries(NUMBERS).map(([rule, make]) => ['pii', rule, (draw) => make(draw).join(': ')]),
  ];
  for (const [pack, rule, make] of makers) {
    mkdirSync(join(files, 'planted', pack, rule), { recursive: true });
    for (const [extension, wrap] of Object.entries(SETTINGS)) {
      for (const copy of [1, 2]) {
        const value = make(drawer(`planted ${rule} ${extension} ${copy}`));
        writeFileSync(join(files, 'planted', pack, rule, `${copy}.${extension}`), wrap(value));
      }
    }
  }
}

const TOOLS = {
  gatebench() {
    const app = fileURLToPath(new URL('../../apps/gatebench/dist/cli.js', import.meta.url));
    return JSON.parse(run(files, [process.execPath, app, 'scan', '--json'], SCANNER)).findings;
  },
  gitleaks() {
    if (!existsSync(join(dir, 'gitleaks'))) run(dir, ['go', 'install', GITLEAKS], { env: { GOBIN: dir } });
    const report = join(dir, 'gitleaks-report.json');
    run(
      files,
      [join(dir, 'gitleaks'), 'dir', '--no-banner', '--redact', '--report-path', report, '.'],
      SCANNER,
    );
    const findings = JSON.parse(readFileSync(report, 'utf8'));
    return findings.map((each) => ({
      rule: each.RuleID,
      severity: 'fatal',
      path: each.File,
      line: each.StartLine,
    }));
  },
  secretlint() {
    if (!existsSync(join(dir, 'node_modules/secretlint'))) npmInstall(dir, SECRETLINT);
    writeFileSync(
      join(dir, '.secretlintrc.json'),
      '{"rules":[{"id":"@secretlint/secretlint-rule-preset-recommend"}]}',
    );
    // It exits before a pipe has taken all of its output.
    const report = join(dir, 'secretlint-report.json');
    const program = [
      process.execPath,
      'node_modules/secretlint/bin/secretlint.js',
      '--format',
      'json',
      '--output',
      report,
    ];
    // It slows down as one run grows, so it gets a few hundred files at a time.
    const all = filesIn(files).map((path) => join(files, path).replace(/[()[\]{}!*?]/g, '\\$&'));
    const findings = [];
    for (let first = 0; first < all.length; first += 400) {
      rmSync(report, { force: true });
      run(dir, [...program, ...all.slice(first, first + 400)], SCANNER);
      for (const { filePath, messages } of JSON.parse(readFileSync(report, 'utf8'))) {
        for (const { messageId, severity, loc } of messages) {
          const path = relative(files, filePath);
          findings.push({
            rule: messageId,
            severity: severity === 'error' ? 'fatal' : 'warn',
            path,
            line: loc.start.line,
          });
        }
      }
    }
    return findings;
  },
};

if (!existsSync(join(files, 'planted'))) {
  const tuning = join(dir, 'tuning');
  if (!existsSync(tuning)) installCorpus(TUNING, tuning);
  const seen = new Set(filesIn(tuning, tuning).map((path) => digestOf(join(tuning, path))));
  installCorpus(MEASURED, join(files, 'corpus'), seen);
  plant();
}
const corpus = filesIn(join(files, 'corpus'));
console.log(`${corpus.length} files that other people wrote`);
for (const [tool, find] of Object.entries(TOOLS)) {
  const saved = join(dir, `${tool}.json`);
  if (again.length > 0 && !again.includes(tool)) continue;
  if (again.includes(tool) || !existsSync(saved)) writeFileSync(saved, JSON.stringify(find()));
  const findings = JSON.parse(readFileSync(saved, 'utf8'));
  const flagged = new Set(findings.map(({ path }) => path));
  const alarms = findings.filter(({ path }) => path.startsWith('corpus/'));
  const fatal = alarms.filter(({ severity }) => severity === 'fatal');
  console.log(
    `\n${tool}: ${fatal.length} fatal findings and ${alarms.length - fatal.length} warnings in them`,
  );
  for (const { path, line, rule } of fatal) console.log(`  ${path}:${line} ${rule}`);
  for (const pack of ['secrets', 'pii']) {
    const planted = filesIn(join(files, 'planted', pack));
    const missed = planted.filter((path) => !flagged.has(path));
    const formats = [...new Set(missed.map((path) => path.split('/')[2]))].join(' ');
    console.log(
      `  recall, ${pack}: ${planted.length - missed.length} of ${planted.length}; misses in: ${formats || 'none'}`,
    );
  }
}
