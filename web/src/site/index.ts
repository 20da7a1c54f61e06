import type { Site } from "../screens/shared/site";
import { failure } from "./engine";
import { Loading, ShelfLoading } from "./Loading";
import { keepOffline } from "./offline";
import { OfflineStatus, Settings } from "./Settings";
import "./site.css";

keepOffline();

export const site: Site = { failure, Loading, ShelfLoading, OfflineStatus, Settings };
