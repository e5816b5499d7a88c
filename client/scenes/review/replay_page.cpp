#include "client/scenes/pages.hpp"
#include "client/scenes/review/viewer.hpp"

namespace brawl::client {
namespace {

class ReplayPage final : public Page {
public:
    ReplayPage(Shell& shell, wire::Replay replay, void (*back)(Shell&))
        : shell_{shell}, back_{back}, review_{std::move(replay)}, viewer_{shell.context, review_} {
        shell.context.game_mark = review_.replay().dice_commitment();
    }

    void frame() override {
        viewer_.frame();
        if (viewer_.closed) back_(shell_);
    }
    RulesetPtr rules() const override { return review_.replay().rules(); }
    bool navigates() const override { return viewer_.navigates(); }
    std::string title() const override { return viewer_.title(); }

private:
    Shell& shell_;
    void (*back_)(Shell&);
    Review review_;
    Viewer viewer_;
};

}  // namespace

Result<> go_to_replay(Shell& shell, const std::filesystem::path& file, void (*back)(Shell&)) {
    const auto replay = wire::Replay::open_file(file);
    if (!replay) return std::unexpected{replay.error()};
    shell.go([opened = *replay, back](Shell& owner) { return std::make_unique<ReplayPage>(owner, opened, back); });
    return {};
}

}  // namespace brawl::client
