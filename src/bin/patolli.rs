fn main() {
    patolli::game();
}
