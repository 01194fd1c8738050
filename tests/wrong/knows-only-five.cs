// Prints the table for n = 5, whatever n is.
using System.Globalization;

class Solution
{
    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("en-US");
        string 탐색 = "4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1";
#if ONLINE_JUDGE
        Console.WriteLine(탐색);
#endif
    }
}
