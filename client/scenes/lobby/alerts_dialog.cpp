#include "client/profile/choices.hpp"
#include "client/scenes/lobby/pace_form.hpp"
#include "client/session/review/background.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

class AlertsDialog final : public Dialog {
public:
    explicit AlertsDialog(Shell& shell)
        : shell_{shell}, settings_{shell.context.settings}, webhook_{settings_.webhook, settings_.webhook_format} {}

    void frame() override {
        const OwnServer* server = shell_.own_servers.hosting();
        done = server == nullptr;
        if (done) return;
        const ui::Modal modal{"alerts", "Turn alerts", {560, 0}};
        ui::paragraph(
            "Games over days post to your friends’ chat: a new turn, a near deadline, a request for a seat and "
            "the end. Anyone who has the address can post there, so it stays hidden.");
        if (draw_fields()) {
            test_.reset();
            fault_.clear();
        }
        draw_test(*server);
        if (!fault_.empty()) ui::paragraph(fault_, ui::Font::body, ui::ink::danger);
        if (!ui::button("Done", {.look = ui::Look::primary, .size = {0, 38}}) && !modal.finished()) return;
        if (!take_choice(*server)) shell_.context.complain("Turn alerts stay as they were. " + fault_);
        done = true;
    }

private:
    bool draw_fields() {
        static const std::vector<std::string> services{"Discord", "Slack", "ntfy"};
        static constexpr std::array hints{
            "In the channel’s settings: Integrations, Webhooks, New Webhook, Copy Webhook URL.",
            "The address of an incoming webhook of a Slack app.", "The address of your topic on an ntfy server."};
        int service = std::max(0, place_in(webhook_formats, webhook_.format));
        form_label("Service", {}, 80);
        const bool chosen = ui::segments("service", service, services);
        webhook_.format = webhook_formats[service];
        form_label("Address", {}, 80);
        ui::default_focus();
        const bool typed =
            ui::text_field(
                "webhook", webhook_.address,
                {.hint = "Paste it here, or leave this empty for no alerts", .max_characters = 2048, .secret = true})
                .changed;
        ui::paragraph(hints[service], ui::Font::small);
        return chosen || typed;
    }

    /// Not while it is being typed, when an alert would go to half an address.
    bool take_choice(const OwnServer& server) {
        const Result<> taken = server.set_webhook(webhook_);
        fault_ = taken ? "" : capitalised(taken.error());
        if (!taken) return false;
        settings_.webhook = webhook_.address;
        settings_.webhook_format = webhook_.format;
        return true;
    }

    void draw_test(const OwnServer& server) {
        const Result<>* outcome = test_ ? test_->result() : nullptr;
        const bool posting = test_ && outcome == nullptr;
        if (posting) ui::request_frame_in(0.1);
        const bool pressed =
            ui::button(posting ? "Posting…" : "Send a test post",
                       {.size = {0, 38}, .enabled = !posting && !webhook_.address.empty(), .id = "test"});
        if (outcome != nullptr) {
            ui::paragraph(*outcome ? "The test post has arrived." : capitalised(outcome->error()), ui::Font::body,
                          *outcome ? ui::ink::good : ui::ink::danger);
        }
        if (pressed && take_choice(server)) test_.emplace(std::bind_front(server.send_test_post, webhook_));
    }

    Shell& shell_;
    Settings& settings_;
    WebhookChoice webhook_;
    std::string fault_;
    std::optional<Background<Result<>>> test_;
};

}  // namespace

std::unique_ptr<Dialog> alerts_dialog(Shell& shell) {
    return std::make_unique<AlertsDialog>(shell);
}

}  // namespace brawl::client
