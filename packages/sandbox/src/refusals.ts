const WRITE =
  /\bEROFS\b|\bEPERM\b|read-only file ?system|operation not permitted|unable to open database file|readonly database|not a writable/i;
/** The socket files under /tmp and /run are out of sight, even with the network. */
const SOCKET = /\/(run|tmp)\/\S*(\.sock|\.s\.PGSQL)|connect to the Docker daemon/i;
const CONNECTION =
  /\b(ECONNREFUSED|ENETUNREACH|ENOTFOUND|EAI_AGAIN|UnknownHostException)\b|connection refused|network is unreachable|(could not|couldn't) (resolve|connect)|failure in name resolution|name or service not known|no such host|\bfetch failed\b/i;

/** Whether a command's output shows a write or a connection that a sandbox would refuse. */
export function showsRefusal(output: string, { network = false }): boolean {
  return WRITE.test(output) || SOCKET.test(output) || (!network && CONNECTION.test(output));
}
