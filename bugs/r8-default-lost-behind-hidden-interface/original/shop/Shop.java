package shop;

import shop.stock.Item;

/** A protected method that is overridden in another package. */
public class Shop {
    static class Bargain extends Item {
        Bargain(int cost) {
            super(cost);
        }

        @Override
        protected int margin() {
            return cost / 10;
        }
    }

    public static void main(String[] args) {
        int takings = 0;
        for (int i = 0; i < 300; i++) {
            Item item = Item.of(i);
            if (i % 5 == 0) {
                item = new Bargain(i);
            }
            takings += item.price();
        }
        System.out.println(takings);
    }
}
