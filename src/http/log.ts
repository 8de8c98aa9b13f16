/** One line of JSON, which Workers Logs indexes by field. The query is left out, since a seed may be a name. */
export function logError(event: string, error: unknown, request?: Request): void {
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: undefined };
  const path = request && new URL(request.url).pathname;
  console.error(JSON.stringify({ level: "error", event, method: request?.method, path, message, stack }));
}
