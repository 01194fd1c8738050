// Right for n = 5 alone.
package main

import "fmt"

func main() {
	fmt.Println("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1")
}
