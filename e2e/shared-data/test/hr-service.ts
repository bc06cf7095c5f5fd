import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { EMPLOYEE, employeeAt, type Employee } from './employee.ts';

/** An outside system with one employee, who is read and written whole. It has no version field: the last write wins. */
export async function startHrService() {
  let employee = EMPLOYEE;
  const calls = { reads: 0, writes: 0 };
  const server = createServer((request, response) => {
    if (request.method === 'GET') {
      calls.reads++;
      response.end(JSON.stringify(employee));
      return;
    }
    void json(request).then((body) => {
      calls.writes++;
      employee = body as Employee;
      response.writeHead(204).end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/employees/42`;
  const store = employeeAt(url);

  return {
    url,
    store,
    calls,
    /** Looks without counting as a read. */
    stored: () => employee,
    /** Reads, changes and writes, with no protection. */
    edit: async (change: (copy: Employee) => Employee | Promise<Employee>) =>
      store.write(await change(await store.read())),
    stop: () => server.close().closeAllConnections(),
  };
}
