# In place of YOUR PART in examples/bot.py, this makes par on every level.
PRACTICE_LEVEL = "hard"


def next_guess(rule, history):
    if rule.lies > 0:
        return against_the_liar(rule, history)
    low = max([rule.min] + [guess + 1 for guess, verdict in history if verdict == "higher"])
    high = min([rule.max] + [guess - 1 for guess, verdict in history if verdict == "lower"])
    if rule.eggs == 0:
        return (low + high) // 2
    if high < rule.max:  # One egg is broken.
        return low
    step = 1
    while step * (step + 1) // 2 < high - low + 1:
        step += 1
    return low + step - 1


def against_the_liar(rule, history):
    numbers = list(range(rule.min, rule.max + 1))
    suspects = [0] * len(numbers)
    for guess, verdict in history:
        kept = [(number, lies + ((number > guess) != (verdict == "higher")))
                for number, lies in zip(numbers, suspects) if number != guess]
        numbers = [number for number, lies in kept if lies < 2]
        suspects = [lies for number, lies in kept if lies < 2]
    guesses = 1
    while winning_place(tuple(suspects), guesses) is None:
        guesses += 1
    return numbers[winning_place(tuple(suspects), guesses)]


def after(suspects, place):
    """suspects has, in order, how many lies each possible number needs. Gives both answers' outcomes."""
    below, above = suspects[:place], suspects[place + 1:]
    return below + (1,) * above.count(0), (1,) * below.count(0) + above


solved = {}


def winning_place(suspects, guesses):
    """Which of the suspects to guess, to be sure of winning in so many guesses, or None."""
    if len(suspects) >= 2 ** guesses:  # Even with no lie, halving would not do.
        return None
    if (suspects, guesses) not in solved:
        # A later guess leaves more work after "lower" and less after "higher", so halve the places too.
        first, last, found = 0, len(suspects) - 1, None
        while first <= last and found is None:
            place = (first + last) // 2
            lower, higher = after(suspects, place)
            if lower and winning_place(lower, guesses - 1) is None:
                last = place - 1
            elif higher and winning_place(higher, guesses - 1) is None:
                first = place + 1
            else:
                found = place
        solved[suspects, guesses] = found
    return solved[suspects, guesses]
