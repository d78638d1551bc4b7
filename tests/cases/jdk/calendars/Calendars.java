package jdk;

import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class Calendars {
    private static final int[] FIELDS = { Calendar.YEAR, Calendar.MONTH, Calendar.DATE,
        Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND };

    private static void changeFields(Dice dice, Date date) {
        Calendar calendar = Calendar.getInstance(java.util.Locale.US);
        calendar.setTime(date);
        for (int i = 0; i < 4; i++) {
            int field = FIELDS[dice.below(FIELDS.length)];
            if (dice.below(2) == 0) calendar.add(field, dice.between(-40, 40));
            else calendar.set(field, dice.between(-2, 40) + (field == Calendar.YEAR ? 2000 : 0));
        }
        dice.record(calendar.getTime() + " " + calendar.get(Calendar.DAY_OF_WEEK) + " "
            + calendar.get(Calendar.DAY_OF_YEAR) + " " + calendar.get(Calendar.HOUR) + " "
            + calendar.getActualMaximum(Calendar.DATE) + " " + calendar.getTime().after(date));
    }

    private static void usePattern(Dice dice, Date date) {
        String pattern = dice.pick("yyyy-MM-dd", "d/M/yyyy", "dd MMM yyyy", "EEEE, MMMM d, yyyy",
                                   "yyyyMMdd", "EEE dd.MM.yyyy")
            + dice.pick(" HH:mm", "'T'HH:mm:ss.SSS", " h:mm a", " 'at' H 'o''clock'");
        SimpleDateFormat legacy = new SimpleDateFormat(pattern);
        DateTimeFormatter modern = DateTimeFormatter.ofPattern(pattern);
        String text = date.toInstant().atZone(ZoneId.systemDefault()).toLocalDateTime().format(modern);
        dice.record(text + " | " + legacy.format(date) + " | "
                    + new SimpleDateFormat("yy S hh").format(date));
        if (dice.below(3) == 0) text = text.substring(0, dice.below(text.length()));
        try {
            dice.record(text + " " + legacy.parse(text).getTime());
        } catch (ParseException e) {
            dice.record(e.getMessage());
        }
        try {
            dice.record(text + " " + LocalDateTime.parse(text, modern));
        } catch (DateTimeParseException e) {
            dice.record(text + " is refused");
        }
    }

    public static void round(Dice dice) {
        Date date = new Date(dice.nextLong() >> 22);
        dice.record(date + " " + date.toInstant() + " " + date.hashCode() + " " + date.getYear()
                    + " " + date.getDay() + " " + Date.from(date.toInstant()).equals(date));
        dice.record("" + TimeUnit.values()[dice.below(7)].convert(dice.ofAnySize(),
                                                                  TimeUnit.values()[dice.below(7)]));
        changeFields(dice, date);
        usePattern(dice, date);
    }
}
