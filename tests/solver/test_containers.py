import pytest

from solver import Queue, Stack


def stack_of(*items):
    stack = Stack()
    for item in items:
        stack.push(item)
    return stack


def drain(stack):
    return [stack.pop() for _ in range(len(stack))]


def test_a_stack_is_last_in_first_out():
    stack = stack_of("cat", "cot", "dot")
    assert (stack.peek(), stack.size(), stack.is_empty()) == ("dot", 3, False)
    assert drain(stack) == ["dot", "cot", "cat"]
    assert stack.is_empty()


def test_a_clone_and_its_original_are_independent():
    original = stack_of("cat", "cot")
    clone = original.clone()
    clone.push("dot")
    original.pop()
    original.push("bat")
    assert drain(clone) == ["dot", "cot", "cat"]
    assert drain(original) == ["bat", "cat"]


def test_a_queue_is_first_in_first_out():
    queue = Queue()
    queue.enqueue("cat")
    queue.enqueue("cot")
    assert queue.dequeue() == "cat"
    queue.enqueue("dot")
    assert (len(queue), queue.size(), queue.is_empty()) == (2, 2, False)
    assert [queue.dequeue(), queue.dequeue()] == ["cot", "dot"]
    assert queue.is_empty()


@pytest.mark.parametrize("take", [Stack().pop, Stack().peek, Queue().dequeue])
def test_nothing_can_be_taken_from_an_empty_container(take):
    with pytest.raises(IndexError, match="empty"):
        take()
