/** The console's pages, in the order of its menu. The first that a role may see is its home. */
import {
  ChartColumn,
  Flag,
  Hourglass,
  type LucideIcon,
  Palette,
  ScrollText,
  ShieldCheck,
  Sparkles,
  Users,
} from "lucide-react";
import type { ComponentType } from "react";
import { ArcadePage } from "./arcade/ArcadePage.tsx";
import { Content } from "./content/Content.tsx";
import { Log } from "./Log.tsx";
import { Overview } from "./overview/Overview.tsx";
import { Players } from "./players/Players.tsx";
import { HeldRuns } from "./reports/HeldRuns.tsx";
import { Reports } from "./reports/Reports.tsx";
import { Staff } from "./Staff.tsx";

interface ConsolePage {
  /** Its address is /console/<path>, and `item` is any part after that. */
  path: string;
  title: string;
  icon: LucideIcon;
  /** Otherwise it is for owners only. */
  moderators?: true;
  Page: ComponentType<{ item?: string }>;
}

export const PAGES: ConsolePage[] = [
  { path: "overview", title: "Overview", icon: ChartColumn, Page: Overview },
  { path: "reports", title: "Reports", icon: Flag, moderators: true, Page: Reports },
  { path: "held", title: "Held runs", icon: Hourglass, moderators: true, Page: HeldRuns },
  { path: "players", title: "Players", icon: Users, moderators: true, Page: Players },
  { path: "content", title: "Content", icon: Sparkles, Page: Content },
  { path: "arcade", title: "Arcade", icon: Palette, Page: ArcadePage },
  { path: "staff", title: "Staff", icon: ShieldCheck, Page: Staff },
  { path: "log", title: "Log", icon: ScrollText, Page: Log },
];
