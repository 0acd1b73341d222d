// The output validator for SGU 125, in Kattis's protocol: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT.
// It accepts any grid that gives each cell its count. Only for NO SOLUTION does it trust ANSWER.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {
const int ACCEPTED = 42, REJECTED = 43, JURY_FAULT = 3;
std::string feedback_folder;

[[noreturn]] void finish(int code, const std::string &message) {
    std::ofstream(feedback_folder + "/judgemessage.txt") << message << '\n';
    std::exit(code);
}

// The words of a text, up to one more than any right output has.
std::vector<std::string> words_of(std::istream &text, size_t most) {
    if (text.peek() == 0xEF) {
        std::string mark(3, ' ');
        if (!text.read(&mark[0], 3) || mark != "\xEF\xBB\xBF") return {"?"};
    }
    std::vector<std::string> words;
    for (std::string word; words.size() <= most && text >> word;) words.push_back(word);
    return words;
}
}  // namespace

int main(int argc, char **argv) {
    if (argc < 4) return JURY_FAULT;
    feedback_folder = argv[3];
    std::ifstream input(argv[1]), answer(argv[2]);
    int side = 0;
    if (!(input >> side) || side < 1 || !answer) finish(JURY_FAULT, "cannot read the test");
    const size_t cells = static_cast<size_t>(side) * side;

    const std::vector<std::string> none = {"NO", "SOLUTION"};
    const bool is_solvable = words_of(answer, 2) != none;
    const std::vector<std::string> output = words_of(std::cin, cells + 2);
    if (output == none) {
        if (is_solvable) finish(REJECTED, "found NO SOLUTION, but there is one");
        finish(ACCEPTED, "the output is correct");
    }
    if (output.size() != cells) finish(REJECTED, "expected one digit for each cell, or NO SOLUTION");
    for (const std::string &word : output)
        if (word.size() != 1 || word[0] < '0' || word[0] > '9') finish(REJECTED, "a word is no digit from 0 to 9");

    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++) {
            const auto is_greater = [&](int r, int c) {
                return r >= 0 && r < side && c >= 0 && c < side && output[r * side + c] > output[row * side + col];
            };
            int count = 0;
            if (!(input >> count)) finish(JURY_FAULT, "cannot read the test");
            if (is_greater(row - 1, col) + is_greater(row + 1, col) + is_greater(row, col - 1) + is_greater(row, col + 1) != count)
                finish(REJECTED, "row " + std::to_string(row + 1) + ", column " + std::to_string(col + 1) +
                                     " has the wrong number of greater neighbours");
        }
    if (!is_solvable) finish(JURY_FAULT, "the output solves a test whose answer is NO SOLUTION");
    finish(ACCEPTED, "the output is correct");
}
