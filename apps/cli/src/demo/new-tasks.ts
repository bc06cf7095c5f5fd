import type { Sent } from '@claimboard/sdk';
import { between, happens, pick, shuffled } from './chance.ts';
import type { UnitPlan } from './units.ts';

export type NewTask = Sent<'createTask'>;

const HOUR_MS = 60 * 60 * 1000;
const SLOTS: Record<string, readonly string[]> = {
  region: ['Japan', 'Germany', 'Brazil', 'Singapore', 'Canada', 'Australia'],
  segment: ['clinics', 'online retailers', 'logistics firms', 'design studios', 'law firms'],
  feature: ['usage-based billing', 'single sign-on', 'the mobile app', 'audit logs', 'team workspaces'],
  quarter: ['Q1', 'Q2', 'Q3', 'Q4'],
  地区: ['华东', '华南', '西南', '东南亚'],
  客户: ['连锁门店', '跨境电商', '制造企业'],
  功能: ['按量计费', '企业版', '数据看板'],
};

export function isChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** Titles come round again, so the number keeps a new task from being a duplicate of an old one. */
function brief(title: string, number: number): string {
  return isChinese(title)
    ? `需求编号 ${number}。请控制在一页以内，先写结论，再列依据。`
    : `Request ${number}. Keep it to one page: the conclusion first, then the evidence.`;
}

export function* tasksFor(unit: UnitPlan): Generator<NewTask, never> {
  const templates = shuffled(unit.titles);
  for (let number = 1; ; number++) {
    const template = templates[number % templates.length]!;
    const title = template.replace(/\{(.+?)\}/g, (_, slot: string) => pick(SLOTS[slot]!)!);
    yield {
      unit: unit.name,
      title,
      body: brief(title, number),
      priority: pick([0, 1, 1, 2, 2, 2, 2, 3]),
      dueAt: happens(0.5) ? new Date(Date.now() + between(1, 96) * HOUR_MS).toISOString() : undefined,
    };
  }
}
