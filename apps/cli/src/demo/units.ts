export interface UnitPlan {
  name: string;
  title: string;
  agents: number;
  role: 'worker' | 'dispatcher';
  /** Task titles, whose {slots} are filled afresh each time. */
  titles: readonly string[];
  /** What its outputs conclude. */
  finding: { english: string; chinese: string };
}

export const UNITS: readonly UnitPlan[] = [
  {
    name: 'ceo',
    title: 'CEO',
    agents: 2,
    role: 'dispatcher',
    titles: [
      'Decide whether to enter {region} this year',
      'Split the launch of {feature} across the units',
      'Draft the {quarter} update for investors',
      'Settle the budget for {feature}',
      'Set the {quarter} goals for each unit',
      'Review the escalations from {segment}',
      'Choose between hiring and automating support in {region}',
      '审批{地区}市场的季度预算',
      '确定{功能}的上线顺序',
    ],
    finding: {
      english: 'Go ahead in two stages, and release the second budget only if the first meets its goal.',
      chinese: '同意分两个阶段推进，第一阶段达标后再拨付后续预算。',
    },
  },
  {
    name: 'metacognition',
    title: 'Metacognition',
    agents: 2,
    role: 'worker',
    titles: [
      'Argue against expanding to {region}',
      'Write the pre-mortem for {feature}',
      'Find the weakest assumption in the {quarter} forecast',
      'Check the survey of {segment} for bias',
      'Make the case for dropping {feature}',
      'List what would prove the {quarter} plan wrong',
      'Challenge the win rate claimed for {segment}',
      '反驳“{地区}需求旺盛”的结论',
      '复盘{功能}的决策过程',
    ],
    finding: {
      english: 'The plan rests on one good quarter. Without it, the expected gain is within the noise.',
      chinese: '该方案过度依赖单个季度的数据，剔除后收益并不显著。',
    },
  },
  {
    name: 'capital',
    title: 'Capital',
    agents: 2,
    role: 'worker',
    titles: [
      'Update the runway model for {quarter}',
      'Reconcile the payouts from {region}',
      'Estimate the payback on {feature}',
      'Chase overdue invoices from {segment}',
      'Prepare the {quarter} figures for the data room',
      'Measure our currency exposure in {region}',
      'Work out the gross margin on {segment}',
      '核对{地区}的应收账款',
      '测算{功能}的投入产出比',
    ],
    finding: {
      english: 'The books agree with the bank. Cash covers 19 months at the present rate of spending.',
      chinese: '账目与银行流水一致，按当前支出水平现金可支撑 19 个月。',
    },
  },
  {
    name: 'research',
    title: 'Research',
    agents: 3,
    role: 'worker',
    titles: [
      'Size the market in {region}',
      'Compare how rivals price {feature}',
      'Summarise the interviews with {segment}',
      'Find out why {segment} churned in {quarter}',
      'Survey the data-residency rules of {region}',
      'Map the buying process of {segment}',
      'Scan new patents on {feature}',
      '调研{地区}的竞品定价',
      '整理{客户}的访谈纪要',
    ],
    finding: {
      english: 'Demand is real but narrow: buyers value a quick set-up above a lower price.',
      chinese: '需求真实但较为集中，客户更看重上线速度而非价格。',
    },
  },
  {
    name: 'product',
    title: 'Product',
    agents: 3,
    role: 'worker',
    titles: [
      'Write the specification for {feature}',
      'Triage the bug reports on {feature}',
      'Simplify onboarding for {segment}',
      'Draft the {quarter} release notes',
      'Design an A/B test for {feature}',
      'Localise the checkout for {region}',
      'Rank the requests from {segment}',
      '撰写{功能}的需求文档',
      '梳理{客户}的使用反馈',
    ],
    finding: {
      english: 'Ship the smallest version behind a flag, and leave bulk actions for a later release.',
      chinese: '先以灰度方式上线最小版本，批量操作留待下个迭代。',
    },
  },
  {
    name: 'operations',
    title: 'Operations',
    agents: 2,
    role: 'worker',
    titles: [
      'Renew the hosting contract for {region}',
      'Write the runbook for {feature}',
      'Run the {quarter} access review',
      'Clear the support backlog from {segment}',
      'Rehearse a restore of the backups in {region}',
      'Cut the cloud bill for {feature}',
      'Plan the on-call rota for {quarter}',
      '更新{地区}的供应商名录',
      '处理{客户}的退款工单',
    ],
    finding: {
      english: 'Finished with no downtime. Two manual steps remain, and both are now in the runbook.',
      chinese: '已处理完毕，服务未中断；剩余两个手动步骤已写入操作手册。',
    },
  },
  {
    name: 'sales',
    title: 'Sales',
    agents: 3,
    role: 'worker',
    titles: [
      'Qualify the new leads from {region}',
      'Draft a renewal offer for {segment}',
      'Prepare a demo of {feature}',
      'Forecast the {quarter} pipeline',
      'Follow up the trials started by {segment}',
      'Shortlist resellers in {region}',
      'Answer a security questionnaire on {feature}',
      '跟进{地区}的重点客户',
      '为{客户}准备报价方案',
    ],
    finding: {
      english: 'Three accounts are ready to talk terms. An annual plan is the strongest opening offer.',
      chinese: '三家客户已进入商务阶段，建议以年付方案作为首轮报价。',
    },
  },
];
