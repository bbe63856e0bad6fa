import south.Dial4;

/** A call site with three receivers, and a super call. */
public class Shapes {
    static int measure(Shape shape, int scale) {
        return shape.area() * scale + shape.corners();
    }

    public static void main(String[] args) {
        Shape[] shapes = {new Rectangle(3, 4), new Square(5), new Disc(2)};
        int total = 0;
        for (int i = 0; i < 300; i++) {
            total += measure(shapes[i % 3], i & 3);
        }
        System.out.println(total);
    }
}

abstract class Shape {
    abstract int area();

    int corners() {
        return 0;
    }
}

class Rectangle extends Shape {
    protected int width;
    protected int height;

    Rectangle(int width, int height) {
        this.width = width;
        this.height = height;
    }

    int area() {
        return width * height;
    }

    int corners() {
        return 4;
    }
}

class Square extends Rectangle {
    Square(int side) {
        super(side, side);
    }

    int area() {
        return super.area() + 1;
    }

    public static int task1(int n) {
        int h = 6470 + n;
        h = h * 31 + new Dial4().blend1();
        return h;
    }
}

class Disc extends Shape {
    private final int radius;

    Disc(int radius) {
        this.radius = radius;
    }

    int area() {
        return 355 * radius * radius / 113;
    }
}
