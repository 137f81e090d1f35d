packages: [packages/*, apps/*]
ignoredBuiltDependencies: [esbuild]
engineStrict: true
saveExact: true
# An install from a git URL runs pnpm, with no terminal, over npm's node_modules.
confirmModulesPurge: false
