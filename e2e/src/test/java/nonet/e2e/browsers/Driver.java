package nonet.e2e.browsers;

/** The little that a test needs of a browser, since no one tool drives all three. */
interface Driver extends AutoCloseable {
    void go(String url);

    Object evaluate(String expression);

    /** Clicks, as a mouse would, the element that this XPath finds. */
    void click(String xpath);

    /** Presses digits and arrow keys, named as in {@code KeyboardEvent.key}. */
    void press(Iterable<String> keys);

    @Override
    void close();
}
