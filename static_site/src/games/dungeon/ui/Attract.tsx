import icons from "../render/attract.icons";
import { Figure } from "../render/Figure.tsx";
import { Hero } from "../render/Hero.tsx";
import { Vault } from "../render/Vault.tsx";

export default function Attract() {
  return (
    <>
      <Vault depth={4} seed="hall" />
      <Figure
        path={icons["spiked-dragon-head"]}
        tint="#f0603a"
        hostile
        className="absolute right-[2%] bottom-[16%] h-[68%] w-[58%] animate-breathe"
      />
      <Hero
        calling="warrior"
        weapon="shining-sword"
        armour="breastplate"
        className="absolute bottom-[5%] left-[3%] h-[58%] w-[34%]"
      />
    </>
  );
}
