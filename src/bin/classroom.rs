fn main() {
    patolli::teach();
}
