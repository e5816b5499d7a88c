#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/ui/controls.hpp"

namespace brawl::client {
namespace {

class ConfirmDialog final : public Dialog {
public:
    ConfirmDialog(std::function<Question()> question, std::function<void()> act)
        : question_{std::move(question)}, act_{std::move(act)} {}

    void frame() override {
        const Question question = question_();
        const ui::Modal modal{"confirm", question.title, {420, 0}};
        ui::paragraph(question.words);
        ui::gap(8);
        ui::default_focus();
        const Answer answer = cancel_or(modal, question.verb, ui::Look::danger);
        if (answer == Answer::go_on) act_();
        done = answer != Answer::none;
    }

private:
    std::function<Question()> question_;
    std::function<void()> act_;
};

}  // namespace

std::unique_ptr<Dialog> confirm_dialog(std::string title, std::string words, std::string verb,
                                       std::function<void()> act) {
    return confirm_dialog(
        [question = Question{std::move(title), std::move(words), std::move(verb)}] { return question; },
        std::move(act));
}

std::unique_ptr<Dialog> confirm_dialog(std::function<Question()> question, std::function<void()> act) {
    return std::make_unique<ConfirmDialog>(std::move(question), std::move(act));
}

Question question_about(std::string title, std::string cost, std::string verb) {
    if (cost.empty()) cost = "The server has everything now, so nothing will be lost.";
    return {std::move(title), std::move(cost), std::move(verb)};
}

}  // namespace brawl::client
