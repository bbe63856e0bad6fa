package shop;

import north.D;
import north.C;

public class Driver {
    public static void main(String[] args) {
        C a = new D();
        a.m();
    }
}
