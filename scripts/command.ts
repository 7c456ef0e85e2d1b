/** Runs `main`, and reports an error as one line and exit code 1. Set DEBUG=1 for the stack trace. */
export async function runCommand(main: (args: string[]) => Promise<void>): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on("error", () => process.exit());
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof Error && !process.env.DEBUG ? error.message : error);
    process.exitCode = 1;
  }
}

export async function runTask(directory: string, name: string, args: string[]): Promise<void> {
  const task: { default(args: string[]): Promise<void> } = await import(`./${directory}/${name}.ts`);
  await task.default(args);
}
