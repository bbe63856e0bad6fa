abstract class Anvil1 implements Brisk1 {
    long bulk1;

    public int blend1(int n) {
        int h = 4311 + n;
        if ((n & 2) == 0) {
            Anvil1 o1 = n % 3 == 0 ? this : this;
            this.bulk1 = (n ^ n) * 1143468576L;
            o1.bulk1 ^= n % 25 * 498605006L;
            h = h * 31 + (int) this.bulk1;
        } else {
            Anvil1 o2 = (n & 1) == 0 ? this : this;
            h = h * 31 + (int) this.bulk1;
            o2.bulk1 = n * 1492387428L;
            h = h * 31 + (int) this.bulk1;
        }
        int k3 = (int) 31;
        for (int i4 = 2147483643; i4 < 2147483647; i4++) {
            k3 += 2;
        }
        h = h * 31 + k3;
        return h;
    }
}
