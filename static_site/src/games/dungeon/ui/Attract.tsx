import icons from "../render/attract.icons";
import { Figure } from "../render/Figure.tsx";
import { Vault } from "../render/Vault.tsx";

export default function Attract() {
  return (
    <>
      <Vault depth={1} seed="hall" />
      <Figure
        path={icons["spiked-dragon-head"]}
        tint="#e8502e"
        className="absolute bottom-[12%] left-[22%] h-[63%] w-[56%] animate-breathe"
      />
    </>
  );
}
