const GRADLE = [
  '-Dorg.gradle.daemon=false',
  // A command line's `--daemon` overrules the first. It then finds no daemon from outside.
  '-Dorg.gradle.daemon.registry.base=/tmp/gatebench-gradle-daemons',
  '-Dorg.gradle.project.kotlin.compiler.execution.strategy=in-process',
].join(' ');

/** A build tool hands its work to a daemon if one runs, and that daemon is outside every mount and limit of ours. */
export function withoutDaemons(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...env,
    GRADLE_OPTS: `${env.GRADLE_OPTS ?? ''} ${GRADLE}`.trim(),
    MAVEN_OPTS: `${env.MAVEN_OPTS ?? ''} -Dkotlin.compiler.daemon=false`.trim(),
    MVND_NO_DAEMON: 'true',
    NX_DAEMON: 'false',
    TURBO_DAEMON: 'false',
    ...(env.RUSTC_WRAPPER?.endsWith('sccache') && { RUSTC_WRAPPER: '' }),
  };
}
