legend.strike_range: 攻撃可能
legend.move_range: 移動
legend.far_range: 最大移動
tip.strike_range: 移動した後も、このラウンドにダイス1個以上で攻撃できる範囲です。
tip.move_range: 移動できる範囲です。この移動の後は攻撃できません。
tip.far_range: 攻撃をあきらめるか、速い移動方法を使えば届く範囲です。スクエアを指すとコストが出ます。
log.fold: ログをたたむ
log.unfold: ログを開く
