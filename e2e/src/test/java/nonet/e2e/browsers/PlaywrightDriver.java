package nonet.e2e.browsers;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;

/** Drives Chromium or Firefox, and closes it at the end. */
final class PlaywrightDriver implements Driver {
    private final Browser browser;
    private final Page page;

    PlaywrightDriver(Browser browser) {
        this.browser = browser;
        this.page = browser.newPage();
    }

    @Override
    public void go(String url) {
        page.navigate(url);
    }

    @Override
    public Object evaluate(String expression) {
        return page.evaluate(expression);
    }

    @Override
    public void click(String xpath) {
        page.locator("xpath=" + xpath).click();
    }

    @Override
    public void press(Iterable<String> keys) {
        keys.forEach(page.keyboard()::press);
    }

    @Override
    public void close() {
        browser.close();
    }
}
