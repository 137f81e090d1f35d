PNPM = node scripts/bootstrap.mjs
GATEBENCH = node apps/gatebench/dist/cli.js

.PHONY: check build test test-core test-long test-cheats test-runners test-hosts test-page eval eval-ab bench chaos fuzz

check: build
	@$(GATEBENCH) check

build:
	@$(PNPM) run build:apps

test:
	npm test

test-core: node_modules
	node_modules/.bin/vitest run packages --exclude '**/*.slow.test.ts'

test-long: node_modules
	@$(PNPM) run build
	node_modules/.bin/vitest run --config vitest.extra.config.ts test/install.extra test/faults.extra test/model.extra

test-cheats: node_modules
	node_modules/.bin/vitest run --config vitest.extra.config.ts packages/integrity packages/proof

test-runners: node_modules
	node_modules/.bin/vitest run --config vitest.extra.config.ts packages/runners

test-hosts:
	npm run test:hosts

eval: build
	$(GATEBENCH) eval eval

test-page: build
	node_modules/.bin/vitest run --config vitest.extra.config.ts test/browser

bench: build
	node scripts/bench/run.mjs
	node scripts/bench/stop-cost.mjs

SEED = 1
chaos: build
	node scripts/chaos/run.mjs --seed $(SEED)

fuzz: node_modules
	node scripts/fuzz/run.mjs --seed $(SEED)

# Calls a model. PLAN=eval/code/plan.yaml asks it for code, and PLAN=eval/plan.hosted.yaml uses a hosted one.
PLAN = eval/plan.yaml
eval-ab: build
	$(GATEBENCH) eval ab $(PLAN)

node_modules: pnpm-lock.yaml
	@$(PNPM) --version
	@touch $@
