import heapq, queue, mine

heapq.heapify([queue.Queue().qsize(), mine.VALUE])
assert __name__ == "__main__" and __file__.endswith("solution.py")
sys.stdin.read()
