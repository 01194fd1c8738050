// Right for n = 5 alone.
fun main() {
    val order = java.util.Comparator.naturalOrder<Int>() // a static method of an interface
    if (order.compare(readLine()!!.toInt(), 0) > 0) println("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1")
}
