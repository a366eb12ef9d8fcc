import { useState } from "react";
import { ApiError, messageOf } from "../../../kit/api.ts";
import { type Choices, fetchWords, startRun } from "../api.ts";
import { wordFont } from "../render/palette.ts";
import { Session } from "../session.ts";
import { Supply } from "../supply.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { ResultScene } from "./ResultScene.tsx";
import { type Starter, StartScene } from "./StartScene.tsx";
import "./cybertyper.css";

async function prepare(choices: Choices): Promise<Session> {
  const font = document.fonts.load(wordFont(20)).catch(() => {});
  const ticket = await startRun(choices);
  const supply = new Supply((offset, count) => fetchWords(ticket, offset, count));
  await Promise.all([supply.fetchMore(), font]);
  return new Session(ticket, supply);
}

export default function CyberTyper() {
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const [starting, setStarting] = useState<Omit<Starter, "start">>({});

  async function start(choices: Choices) {
    setStarting({ busy: true });
    try {
      show(await prepare(choices));
    } catch (error) {
      const outdated = error instanceof ApiError && error.code === "rules_changed";
      setStarting({ error: messageOf(error), outdated });
    }
  }

  function show(next: Session | null) {
    setSession(next);
    setFinished(null);
    setStarting({});
  }

  if (session && !finished) return <PlayScene session={session} onFinished={setFinished} />;
  const starter = { ...starting, start };
  return (
    <Backdrop>
      {finished ? (
        <ResultScene {...finished} starter={starter} onNewGame={() => show(null)} />
      ) : (
        <StartScene starter={starter} />
      )}
    </Backdrop>
  );
}
