package almanac.rules;

import north.Flask6;
import north.Lamp10;

public class Years {
    public static int daysIn(int year) {
        return isLeap(year) ? 366 : 365;
    }

    static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static Flask6 grade3 = new Lamp10();
}
