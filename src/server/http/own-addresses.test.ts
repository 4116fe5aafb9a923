import { expect, test } from 'vitest';
import { rankAddresses } from './own-addresses';

const at = (address: string) => [{ address, family: 'IPv4', internal: address === '127.0.0.1' }];
const INTERFACES = {
  lo: at('127.0.0.1'),
  docker0: at('172.17.0.1'),
  virbr0: at('192.168.122.1'),
  en0: at('10.4.0.23'),
};

const TABLES = {
  Linux: [
    'Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT',
    'docker0\t00000000\t010011AC\t0003\t0\t0\t0\t00000080\t0\t0\t0',
    'virbr0\t00000000\t027AA8C0\t0003\t0\t0\t20100\t00000000\t0\t0\t0',
    'en0\t00000000\t0100040A\t0003\t0\t0\t600\t00000000\t0\t0\t0',
  ],
  macOS: [
    'Destination        Gateway            Flags               Netif Expire',
    'default            link#22            UCSIg             docker0      !',
    'default            10.4.0.1           UGScg                 en0',
    'default            fe80::%utun0       UGcIg               utun0',
  ],
  Windows: [
    'Network Destination        Netmask          Gateway       Interface  Metric\r',
    '          0.0.0.0          0.0.0.0    192.168.122.2    192.168.122.1    281\r',
    '          0.0.0.0          0.0.0.0         10.4.0.1        10.4.0.23     35\r',
  ],
};

test.each(Object.entries(TABLES))('on %s, the Wi-Fi comes before a virtual bridge', (_, lines) => {
  expect(rankAddresses(INTERFACES, lines.join('\n'))).toEqual([
    '10.4.0.23',
    '192.168.122.1',
    '172.17.0.1',
  ]);
});

test('with no default route, the range of home networks comes first', () => {
  expect(rankAddresses(INTERFACES, '')).toEqual(['192.168.122.1', '172.17.0.1', '10.4.0.23']);
});
