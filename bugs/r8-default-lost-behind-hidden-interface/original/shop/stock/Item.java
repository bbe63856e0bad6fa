package shop.stock;

public class Item {
    protected final int cost;

    protected Item(int cost) {
        this.cost = cost;
    }

    public static Item of(int cost) {
        return new Item(cost);
    }

    protected int margin() {
        return cost / 2;
    }

    public final int price() {
        return cost + margin();
    }
}
