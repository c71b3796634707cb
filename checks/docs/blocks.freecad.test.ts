import { test } from "vitest";
import { follow, pagesThatNeed } from "./follow.js";

test.for(pagesThatNeed("freecad"))("$path can be followed", follow);
