"""Campaigns: the keys of a `.campaign.yaml`, the road that they make, and finding and checking the files."""

from game.content.campaign.finding import campaign_name, find_campaign, is_campaign, known_campaigns
from game.content.campaign.loading import check_campaign, load_campaign
from game.content.campaign.road import Campaign

__all__ = [
    "Campaign",
    "campaign_name",
    "check_campaign",
    "find_campaign",
    "is_campaign",
    "known_campaigns",
    "load_campaign",
]
