package shop;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;

/** Prices two orders with Drools. The rules never name this class, so drl2c does not read it. */
public class Main {
    public static void main(String[] arguments) {
        KieSession session = KieServices.get().getKieClasspathContainer().newKieSession();

        Order office = new Order("A-17", Tier.GOLD, LocalDate.of(2024, 11, 29), "SAVE-15");
        session.insert(office);
        session.insert(new Line(office, "desk lamp", new BigDecimal("34.95"), 30));
        session.insert(new Line(office, "cable tray", new BigDecimal("12.49"), 3));
        session.fireAllRules();

        Order home = new Order("B-02", Tier.BASIC, LocalDate.of(2025, 3, 4), null);
        Line notebooks = new Line(home, "notebook", new BigDecimal("4.35"), 2);
        session.insert(home);
        FactHandle handle = session.insert(notebooks);
        session.fireAllRules();

        notebooks.setQuantity(14);
        session.update(handle, notebooks);
        session.fireAllRules();

        System.out.println("To pay: " + office.getTotal() + " and " + home.getTotal());
        session.dispose();
    }
}
