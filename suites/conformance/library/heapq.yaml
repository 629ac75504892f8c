suite: heapq
reference: https://docs.python.org/3.12/library/heapq.html
requires: [heapq]
cases:
  - name: pops come in order
    code: |
      import heapq
      heap = [5, 1, 4, 1, 3]
      heapq.heapify(heap)
      heapq.heappush(heap, 2)
      [heapq.heappop(heap) for _ in range(6)]
    value: "[1, 1, 2, 3, 4, 5]"
  - name: heappushpop may return the new item and heapreplace never does
    code: |
      import heapq
      heapq.heappushpop([2], 1), heapq.heapreplace([2], 1)
    value: "(1, 2)"
  - name: an empty heap has nothing to pop
    code: |
      import heapq
      heapq.heappop([])
    raises: IndexError
  - name: nsmallest keeps ties in order
    code: |
      import heapq
      heapq.nsmallest(3, ["bb", "a", "cc", "dd", "e"], key=len)
    value: "['a', 'e', 'bb']"
