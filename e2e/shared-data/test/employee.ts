import type { OutsideStore } from '@claimboard/sdk';

export type Employee = {
  name: string;
  phone: string;
  address: string;
  leaveDays: number;
  attachments: string[];
  memories: string[];
};

export const EMPLOYEE: Employee = {
  name: 'old name',
  phone: 'old phone',
  address: 'old address',
  leaveDays: 0,
  attachments: [],
  memories: [],
};

export function addLeave(days: number) {
  return (employee = EMPLOYEE): Employee => ({ ...employee, leaveDays: employee.leaveDays + days });
}

export function changePhone(employee: Employee): Employee {
  return { ...employee, phone: 'new phone' };
}

/** A client of the HR service. It sends no fence, since the service checks none. */
export function employeeAt(url: string) {
  return {
    read: async () => (await fetch(url)).json() as Promise<Employee>,
    write: (employee: Employee) => fetch(url, { method: 'PUT', body: JSON.stringify(employee) }),
  } satisfies OutsideStore<Employee>;
}
