int main(int count, char **words) {
    return *words[count];
}
