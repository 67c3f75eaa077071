// A server's process, and what Linux says that it costs.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: URL,
  ) {}

  /** Runs a command that prints its URL once it listens. */
  static async start(command: string, args: string[]): Promise<ServerProcess> {
    const env = { PATH: process.env.PATH, NODE_ENV: "production" };
    const child = spawn(command, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    process.once("exit", () => child.kill("SIGKILL"));
    for await (const line of createInterface(child.stdout)) {
      return new ServerProcess(child, new URL(line));
    }
    throw new Error(`${command} did not start`);
  }

  /** User and system time, of all its threads. */
  cpuMicroseconds(): number {
    const fields = this.read("stat").split(") ")[1]?.split(" ") ?? [];
    const ticksOf10ms = Number(fields[11]) + Number(fields[12]);
    return ticksOf10ms * 10_000;
  }

  residentKilobytes(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(this.read("status"))?.[1]);
  }

  /** The most that has been resident since it started. */
  peakKilobytes(): number {
    return Number(/VmHWM:\s*(\d+)/.exec(this.read("status"))?.[1]);
  }

  async stop(): Promise<void> {
    this.child.kill();
    await once(this.child, "exit");
  }

  private read(file: string): string {
    return readFileSync(`/proc/${this.child.pid}/${file}`, "utf8");
  }
}
