#pragma once

#include <deque>

#include "server/host/host.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/visitor/days.hpp"
#include "tests/visitor/visitor.hpp"

namespace brawl::test {

class Bench;

class Guest : public Visitor {
public:
    Guest(Bench& bench, host::ClientId client) : bench_(bench), client_(client) {}

    void transmit(std::string_view frame) override;
    /// As if the cable had been pulled.
    void vanish();

private:
    friend class Bench;
    void pump() override;

    Bench& bench_;
    host::ClientId client_;
};

/// The host with a real database, but with time, threads and the disk's speed in the test's hands.
class Bench : private host::Runtime, private host::Network {
public:
    explicit Bench(host::Policy policy = {});

    /// The name is the identity too.
    Guest& join(const std::string& name);
    Guest& connect();
    void pass(host::Time time);
    /// The machine sleeps. On some systems its steady clock runs on meanwhile.
    void sleep(host::Time time, bool steady_clock_runs);
    /// Does all that can be done without time passing, and says whether there was any.
    bool work();
    /// Loses whatever is not on disk and every connection, and starts again this much later.
    void crash(host::Time downtime = {});

    /// How many lines of the log hold this text.
    std::ptrdiff_t logged(std::string_view text) const;
    /// What is on the disk.
    store::Database& database() { return database_; }

    enum class Disk : std::uint8_t { working, slow, full };
    Disk disk = Disk::working;
    /// Jobs in the heavy queue do not run while this is set.
    bool heavy_queue_busy = false;
    std::vector<std::string> lines_logged;
    bool webhook_set = false;
    std::vector<alerts::Alert> posted;
    /// Batches given to the disk.
    store::Mark batches = 0;

    static constexpr const char* secret = "secret";
    static constexpr const char* manager_key = "manager";

private:
    friend class Guest;
    bool use_disk();
    bool run_next(std::deque<host::Job>& jobs);

    host::Time now() const override { return now_; }
    /// It starts at noon.
    wire::Date date() const override {
        return monday + std::chrono::hours(11) + std::chrono::floor<std::chrono::seconds>(now_ + slept_);
    }
    bool has_webhook() const override { return webhook_set; }
    void post(alerts::Alert alert) override { posted.push_back(std::move(alert)); }
    void wake_in(host::Time delay) override { wake_at_ = now_ + delay; }
    void run(const host::JobLabel& label, host::Job job) override;
    void save(store::Batch batch) override;
    void log(const std::string& line) override { lines_logged.push_back(line); }
    Result<std::string> replace_secret(const std::string& fresh) override { return fresh; }
    void write(host::ClientId client, std::string_view frame) override;
    std::string origin_of(host::ClientId) const override { return "192.0.2.1"; }
    void admit(host::ClientId) override {}
    void close(host::ClientId client) override { guests_[index(client)].hung_up = true; }

    host::Policy policy_;
    TempFolder folder_;
    std::filesystem::path file_ = folder_.write("games.sqlite", "");
    store::Database database_{file_, store::Database::Access::write};
    std::optional<host::Host> host_;
    std::deque<Guest> guests_;
    host::Time now_ = std::chrono::hours(1);
    host::Time slept_{};
    std::optional<host::Time> wake_at_;
    std::deque<host::Job> jobs_;
    std::deque<host::Job> heavy_jobs_;
    store::Batch unwritten_;
    store::Mark written_ = 0;
    bool trouble_told_ = false;
};

}  // namespace brawl::test
